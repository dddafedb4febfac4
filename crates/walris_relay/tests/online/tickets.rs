//! The file that lets a player return.

use std::time::SystemTime;

use walris_net::{Link, Ticket, TicketSlot};
use walris_storage::{DataDir, MemoryStorage};

fn empty_dir() -> DataDir {
    DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH)
}

fn link(code: &str) -> Link {
    format!("http://127.0.0.1:8918/r/{code}").parse().unwrap()
}

#[test]
fn each_copy_of_the_program_gets_back_a_ticket_of_its_own_for_the_same_link() {
    let dir = empty_dir();
    let claim = |code| TicketSlot::claim(&dir, &link(code)).unwrap();
    let [(first, _), (second, _)] = [claim("TESTROOM"), claim("TESTROOM")];
    first.save(&Ticket::new([1; 16])).unwrap();
    second.save(&Ticket::new([2; 16])).unwrap();
    drop(second);

    let (elsewhere, none) = claim("OTHERROOM");
    assert_eq!(none, None);
    elsewhere.save(&Ticket::new([3; 16])).unwrap();
    let (again, ticket) = claim("testroom");
    assert_eq!(ticket, Some(Ticket::new([2; 16])));
    again.discard().unwrap();
    assert_eq!(claim("TESTROOM").1, None);
}

#[test]
fn a_ticket_of_version_1_is_read_and_written_as_it_was() {
    let sample = include_str!("../version_1/online.ron");
    let dir = empty_dir();
    dir.write_text("online.ron", sample).unwrap();
    let (slot, ticket) = TicketSlot::claim(&dir, &link("TESTROOM")).unwrap();
    slot.save(&ticket.unwrap()).unwrap();
    assert_eq!(dir.read_text("online.ron").unwrap().unwrap(), sample);
}
