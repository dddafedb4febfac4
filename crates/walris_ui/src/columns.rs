//! Shares a panel's width among the columns of a table. All widths are at zoom 1.

/// Beside running text, buttons grow to this width and leave the rest to the text.
const BUTTON_WIDTH: f32 = 132.0;

/// How a column takes width that is left over. If its widgets differ, the later variant wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Growth {
    /// It takes none.
    #[default]
    Fixed,
    /// It takes all that the other columns leave.
    Fill,
    /// It grows to the same width as the other columns of this kind, as buttons do.
    Even,
}

/// What a widget, or a whole column, asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Need {
    /// With less than this, its text has to shrink.
    pub least: f32,
    /// With less than this, its text has to wrap.
    pub wanted: f32,
    pub growth: Growth,
}

impl Need {
    /// What a column asks for that holds both.
    pub fn and(self, other: Self) -> Self {
        Self {
            least: self.least.max(other.least),
            wanted: self.wanted.max(other.wanted),
            growth: self.growth.max(other.growth),
        }
    }
}

/// The width of each column. Together they are never wider than `available`.
pub(crate) fn share(needs: &[Need], available: f32) -> Vec<f32> {
    let mut widths: Vec<f32> = needs.iter().map(|need| need.least).collect();
    if widths.iter().sum::<f32>() > available {
        // The widest columns give way, so that one long name does not squeeze every button.
        let least = widths;
        return fit(available, |level, column| least[column].min(level), needs.len());
    }

    let has_fill = needs.iter().any(|need| need.growth == Growth::Fill);
    let even_limit = if has_fill { BUTTON_WIDTH } else { f32::INFINITY };
    // Buttons come first, so that their places do not depend on the text beside them.
    grow(&mut widths, available, |column| match needs[column].growth {
        Growth::Even => even_limit,
        _ => 0.0,
    });
    grow(&mut widths, available, |column| needs[column].wanted);
    grow(&mut widths, available, |column| match needs[column].growth {
        Growth::Fill => f32::INFINITY,
        _ => 0.0,
    });
    widths
}

/// Widens the narrowest columns first, each up to its own limit, as far as there is room.
fn grow(widths: &mut Vec<f32>, available: f32, limit: impl Fn(usize) -> f32) {
    *widths =
        fit(available, |level, column| widths[column].max(level.min(limit(column))), widths.len());
}

/// Bisects for the highest `level` at which the widths `width_at(level, column)` fit in
/// `available`, and returns those widths. `width_at` must not shrink as the level rises.
fn fit(available: f32, width_at: impl Fn(f32, usize) -> f32, count: usize) -> Vec<f32> {
    let total_at = |level| (0..count).map(|column| width_at(level, column)).sum::<f32>();
    let mut fits = 0.0;
    let mut too_high = available;
    // Twenty halvings bring a thousand pixels down to a thousandth of one.
    for _ in 0..20 {
        let level = f32::midpoint(fits, too_high);
        if total_at(level) <= available {
            fits = level;
        } else {
            too_high = level;
        }
    }
    (0..count).map(|column| width_at(fits, column)).collect()
}

#[cfg(test)]
mod tests {
    use super::Growth::*;
    use super::*;

    fn shared(needs: &[(f32, f32, Growth)], available: f32) -> Vec<f32> {
        let needs = needs.iter().map(|&(least, wanted, growth)| Need { least, wanted, growth });
        share(&needs.collect::<Vec<_>>(), available).into_iter().map(f32::round).collect()
    }

    #[test]
    fn buttons_are_equally_wide_unless_one_needs_more() {
        assert_eq!(shared(&[(40.0, 40.0, Even), (90.0, 90.0, Even)], 400.0), [200.0, 200.0]);
        assert_eq!(shared(&[(40.0, 40.0, Even), (300.0, 300.0, Even)], 400.0), [100.0, 300.0]);
    }

    #[test]
    fn a_button_keeps_its_place_whatever_the_text_beside_it() {
        for text in [10.0, 300.0, 5_000.0] {
            let needs = [(80.0, 80.0, Fixed), (10.0, text, Fill), (50.0, 50.0, Even)];
            assert_eq!(shared(&needs, 600.0), [80.0, 388.0, BUTTON_WIDTH]);
        }
    }

    #[test]
    fn text_gets_its_line_before_a_spacer_gets_anything() {
        assert_eq!(shared(&[(100.0, 380.0, Fill), (0.0, 0.0, Fill)], 400.0), [380.0, 20.0]);
    }

    #[test]
    fn in_too_little_room_only_the_widest_shrinks() {
        assert_eq!(shared(&[(9_000.0, 9_000.0, Fixed), (60.0, 60.0, Even)], 400.0), [340.0, 60.0]);
    }
}
