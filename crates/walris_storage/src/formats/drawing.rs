//! How files hold a drawing of a board: one string a row.

pub(super) fn to_rows(drawing: &str) -> Vec<String> {
    drawing.lines().map(str::to_owned).collect()
}

pub(super) fn from_rows(rows: &[String]) -> String {
    rows.iter().map(|row| format!("{row}\n")).collect()
}
