//! The players' own stages, and the replays of stages, Duet and daily games.

use walris_core::{Ending, Mode, Replay, Stage};
use walris_session::Recording;
use walris_storage::{SaveSlot, Stored};

use crate::fixture::{Fixture, game};

const STAGE: &str = include_str!("../version_1/stage.ron");
const STAGE_REPLAY: &str = include_str!("../version_2/stage.ron");
const DUET_REPLAY: &str = include_str!("../version_2/duet.ron");
const DAILY_REPLAY: &str = include_str!("../version_2/daily.ron");

fn own_stages_are_read_in_order_and_a_bad_one_names_its_line(fixture: Fixture) {
    fixture.put("stages/b.ron", STAGE);
    fixture.put("stages/A.RON", STAGE.replace("Sample", "Other"));
    fixture.put("stages/bad.ron", STAGE.replace("FreeFish", "Fishes"));
    fixture.put("stages/notes.txt", "not a stage");
    fixture.put("stages/.b.ron", "an editor's own file");

    let (stages, errors) = fixture.dir.read_own_stages();
    let listed: Vec<_> = stages.iter().map(|stage| (stage.id(), stage.name())).collect();
    assert_eq!(listed, [("A.RON", "Other"), ("b.ron", "Sample")]);
    let [error] = &errors[..] else { panic!("{errors:?}") };
    let line = 1 + STAGE.lines().position(|line| line.contains("FreeFish")).unwrap();
    let reason = &error.reasons()[0];
    assert_eq!(error.file_name(), "bad.ron");
    assert!(reason.contains(&format!("line {line}")) && reason.contains("expected"), "{reason}");
}

fn only_two_hundred_own_stages_are_read(fixture: Fixture) {
    for number in 0..201 {
        fixture.put(&format!("stages/{number}.ron"), STAGE);
    }
    let (stages, errors) = fixture.dir.read_own_stages();
    assert_eq!(stages.len(), 200);
    assert_eq!(errors[0].reasons(), ["it has 201 stages; only the first 200 are read"]);
}

fn a_stage_of_version_1_opens_whole_for_good(fixture: Fixture) {
    fixture.put("stages/sample.ron", STAGE);
    let stage = &fixture.dir.read_own_stages().0[0];
    assert_eq!(stage.play(stage.solution().unwrap()).stars().count(), 3);
}

fn replays_of_version_2_open_whole_and_play_true_for_good(fixture: Fixture) {
    let [stage, duet, daily] = [STAGE_REPLAY, DUET_REPLAY, DAILY_REPLAY].map(|text| {
        let replay = Replay::parse(text).unwrap();
        assert_eq!(replay.play(), replay.outcome);
        assert_eq!(replay.to_text().unwrap(), text);
        fixture.dir.keep_replay(&replay).unwrap();
        replay
    });
    assert_eq!(
        (stage.setup.stage().unwrap().name(), stage.outcome.ending),
        ("Sample", Some(Ending::Won))
    );
    assert_eq!(duet.setup.mode(), Mode::Duet);
    assert_eq!(daily.setup.daily().unwrap().to_string(), "2026-12-25");
    assert_eq!([&stage, &duet, &daily].map(Recording::is_ranked), [false, true, false]);

    let recent = fixture.dir.recent_replays::<Replay>();
    assert!(recent.iter().map(|it| it.table.mode).eq(["daily", "duet", "stage"]), "{recent:?}");
}

fn a_try_of_one_stage_is_not_taken_for_a_try_of_another(fixture: Fixture) {
    let [first, second] = ["1-1", "1-2"].map(|id| {
        let mut unfinished = game(0, 1);
        unfinished.setup = Stage::find(id).unwrap().setup();
        unfinished
    });
    let slot = SaveSlot::new(fixture.dir.clone());
    slot.save(&first).unwrap();
    slot.save(&second).unwrap();
    assert_eq!(slot.load(), Ok(Some(second)));
    let kept = &fixture.dir.recent_replays::<Replay>()[0];
    assert_eq!(fixture.dir.read_replay(&kept.name), Ok(first));
}

test_on_each_storage!(
    own_stages_are_read_in_order_and_a_bad_one_names_its_line,
    only_two_hundred_own_stages_are_read,
    a_stage_of_version_1_opens_whole_for_good,
    replays_of_version_2_open_whole_and_play_true_for_good,
    a_try_of_one_stage_is_not_taken_for_a_try_of_another,
);

#[test]
fn a_game_that_the_first_release_could_play_is_still_written_as_version_1() {
    assert!(game(1, 20).to_text().unwrap().contains("version: 1,"));
}

#[test]
fn a_replay_that_disagrees_with_its_stage_or_date_is_refused() {
    for (sound, from, to, cause) in [
        (STAGE_REPLAY, "FreeFish", "Fishes", "its stage has a fault"),
        (STAGE_REPLAY, "mode: \"classic\"", "mode: \"duet\"", "differ from those of its stage"),
        (DAILY_REPLAY, "2026-12-25", "2026-12-26", "differ from those of its stage or its date"),
        (DAILY_REPLAY, "2026-12-25", "Christmas", "expected a date"),
    ] {
        assert!(sound.contains(from), "{from}");
        let error = format!("{:?}", Replay::parse(&sound.replace(from, to)).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
