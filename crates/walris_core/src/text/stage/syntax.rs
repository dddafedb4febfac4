//! Words the RON parser's errors for a player. Its own wording is for programmers, and only English.

use ron::Error;
use walris_text::tr;

use crate::text::printable::quotation;

/// What is wrong and what was expected. `rest` is the line from where the parser stopped.
pub(super) fn describe(error: &Error, rest: &str) -> String {
    let expected = match error {
        Error::NoSuchStructField { expected, found, .. } => {
            let fields = expected.join(", ");
            return tr!("stage-unknown-field", found = quotation(found), fields = fields);
        }
        Error::MissingStructField { field, .. } => {
            return tr!("stage-missing-field", field = *field);
        }
        Error::DuplicateStructField { field, .. } => {
            return tr!("stage-repeated-field", field = *field);
        }
        Error::Eof | Error::ExpectedStringEnd | Error::UnclosedBlockComment => {
            return tr!("stage-unclosed");
        }
        Error::ExceededRecursionLimit => return tr!("stage-too-deep"),
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            return tr!("stage-no-opening");
        }
        Error::ExpectedComma => tr!("stage-expected-comma"),
        Error::ExpectedMapColon => tr!("stage-expected-colon"),
        Error::ExpectedChar => tr!("stage-expected-letter"),
        Error::ExpectedIdentifier => tr!("stage-expected-field"),
        Error::TrailingCharacters => tr!("stage-expected-end"),
        _ => tr!("stage-expected-value"),
    };
    if rest.is_empty() {
        tr!("stage-line-ends", expected = expected)
    } else {
        tr!("stage-found", found = quotation(rest), expected = expected)
    }
}
