//! Numbers and times, as the current language writes them.

use fluent_bundle::FluentValue;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;

use crate::Language;

/// The arguments that hold a score. Only these have their thousands grouped: a number in a message
/// about a file must be as the file would have it.
const SCORES: [&str; 7] = ["score", "points", "par", "reached", "needed", "shared", "multiples"];
/// Fluent's formatter is not told an argument's name, so a score of a thousand or more is marked by
/// setting `minimum_integer_digits` to this, which changes no digit. Smaller scores are not marked:
/// a number with options of its own would not match a variant such as `[0]`.
const SCORE_MARK: Option<usize> = Some(1);

pub(crate) fn argument<'a>(name: &str, mut value: FluentValue<'a>) -> FluentValue<'a> {
    if let FluentValue::Number(number) = &mut value
        && SCORES.contains(&name)
        && number.value.abs() >= 1000.0
    {
        number.options.minimum_integer_digits = SCORE_MARK;
    }
    value
}

/// `None` leaves the value to Fluent.
pub(crate) fn format_argument(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(it) if it.options.minimum_integer_digits == SCORE_MARK => {
            Some(number(it.value as i64))
        }
        _ => None,
    }
}

fn format(decimal: &Decimal) -> String {
    let locale = Language::current().code().parse().unwrap_or(Locale::UNKNOWN);
    match DecimalFormatter::try_new(locale.into(), Default::default()) {
        Ok(formatter) => formatter.format(decimal).to_string(),
        Err(_) => decimal.to_string(),
    }
}

/// A whole number, with its thousands grouped.
///
/// ```
/// assert_eq!(walris_text::number(-12345), "-12,345");
/// ```
pub fn number(value: i64) -> String {
    format(&value.into())
}

/// A number with one decimal place.
///
/// ```
/// assert_eq!(walris_text::one_decimal(3.46), "3.5");
/// ```
pub fn one_decimal(value: f64) -> String {
    let mut decimal = Decimal::from((value * 10.0).round() as i64);
    decimal.multiply_pow10(-1);
    decimal.pad_end(-1);
    format(&decimal)
}

/// A length of time as minutes and seconds.
///
/// ```
/// assert_eq!(walris_text::clock(125), "2:05");
/// ```
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{date, tr};

    #[test]
    fn numbers_and_dates_follow_the_language() {
        for (code, expected) in [
            ("en", ["12,345", "3.0", "1 March 2027"]),
            ("de", ["12.345", "3,0", "1. März 2027"]),
            ("ru", ["12\u{a0}345", "3,0", "1 марта 2027"]),
            ("ja", ["12,345", "3.0", "2027年3月1日"]),
        ] {
            code.parse::<Language>().unwrap().make_current();
            assert_eq!([number(12_345), one_decimal(3.0)], expected[..2]);
            assert!(date((2027, 3, 1)).starts_with(expected[2]), "{}", date((2027, 3, 1)));
        }
    }

    #[test]
    fn a_score_is_grouped_and_a_number_for_a_file_is_not() {
        assert_eq!(tr!("results-points", score = 12_345), "12,345 points");
        assert_eq!(
            tr!("replay-bad-input", found = 2000, last = 1000),
            "an input is 2000; expected 0 to 1000"
        );
    }
}
