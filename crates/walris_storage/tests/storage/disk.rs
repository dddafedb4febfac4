//! What only a real file system can hold.

use std::fs;

use walris_storage::disk;

use crate::fixture::Fixture;

#[test]
fn a_folder_in_the_place_of_a_file_is_refused_and_left_alone() {
    let fixture = Fixture::on_disk();
    fixture.put("scores.txt", b"\x00\x01\x02");
    let demo = fixture.storage.location("demo.txt");
    fs::create_dir(&demo).unwrap();
    let reasons: Vec<_> =
        fixture.dir.read_walris_files().errors.iter().map(|e| e.reasons().concat()).collect();
    assert_eq!(
        reasons,
        [
            "it is a folder or a device; expected a text file",
            "it is not plain text; expected UTF-8"
        ]
    );
    assert!(disk::check_writable(&demo).is_err());
    assert!(demo.is_dir());
}
