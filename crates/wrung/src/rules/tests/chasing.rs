//! Where monsters go.

use super::*;

#[test]
fn a_monster_on_the_players_platform_comes_for_them_and_eats_them() {
    let mut game = film(
        "j jj",
        "
        :a  @    a: a @   a :   a  a  :
        :=========:=========:=========:",
    );
    assert_eq!(game.state(), State::Lost);
    assert_eq!(game.play(Command::Wait), None);
}

#[test]
fn a_monster_on_a_ladder_climbs_toward_the_players_platform() {
    film(
        "j jj j",
        "
        :    @:    @:    @:    @:
        :|_|==:|_|==:|_|==:|_|==:
        :|_|  :|_|  :|_|  :|_|  :
        :|_|  :|_|  :|_|  :|a|  :
        :|_|  :|_|  :|a|  :|_|  :
        :|_|==:|_|==:|_|==:|_|==:
        :|_|  :|a|  :|_|  :|_|  :
        :|a|  :|_|  :|_|  :|_|  :
        :|_|  :|_|  :|_|  :|_|  :
        :=====:=====:=====:=====:",
    );
}

#[test]
fn elsewhere_it_makes_for_the_nearest_ladder_that_leads_closer() {
    // The ladder beside it leads away, and the one under the player is further.
    film(
        "jjj j",
        "
        :@             :@             :@             :
        :|_|========|_|:|_|========|_|:|_|========|_|:
        :|_|        |_|:|_|        |_|:|_|        |_|:
        :|_|        |_|:|_|        |_|:|_|        |a|:
        :|_|      a |_|:|_|        |a|:|_|        |_|:
        :=======|_|====:=======|_|====:=======|_|====:
        :       |_|    :       |_|    :       |_|    :
        :       |_|    :       |_|    :       |_|    :
        :       |_|    :       |_|    :       |_|    :
        :==============:==============:==============:",
    );
}

#[test]
fn a_tie_between_ladders_goes_left() {
    film(
        "j",
        "
        :    a    :   a     :
        :|_|===|_|:|_|===|_|:
        :|_|   |_|:|_|   |_|:
        :|_|   |_|:|_|   |_|:
        :|_|   |@|:|_|   |@|:
        :=========:=========:",
    );
}

#[test]
fn a_climbers_platform_is_the_last_one_stood_on() {
    // Its own ladder is nearer, but until the player reaches the top it keeps to this platform.
    film(
        "uuu u",
        "
        :            :            : @          :
        :|_|======|_|:|@|======|_|:|_|======|_|:
        :|_|      |_|:|_|      |_|:|_|      |_|:
        :|_|      |_|:|_|      |_|:|_|      |_|:
        :|@|      |a|:|_|    a |_|:|_|     a|_|:
        :============:============:============:",
    );
}

#[test]
fn a_monster_at_or_on_the_players_own_ladder_climbs_toward_them() {
    film(
        "uu j j",
        "
        :     :     :     :     :
        :|_|==:|_|==:|_|==:|_|==:
        :|_|  :|@|  :|@|  :|a|  :
        :|_|  :|_|  :|a|  :|_|  :
        :|@|a :|a|  :|_|  :|_|  :
        :=====:=====:=====:=====:",
    );
}

#[test]
fn a_monster_at_a_platforms_height_is_on_that_platform() {
    film(
        "j j",
        "
        :     :     :     :
        :|_|==:|_|==:|_|==:
        :|_|  :|_|  :|_|  :
        :|a|  :|_|  :|_|  :
        :|_| @:|a| @:|_a @:
        :|_|==:|_|==:|_|==:
        :|_|  :|_|  :|_|  :
        :|_|  :|_|  :|_|  :
        :|_|  :|_|  :|_|  :
        :=====:=====:=====:",
    );
}

#[test]
fn monsters_move_in_order_and_a_blocked_one_waits() {
    film(
        "j j",
        "
        :ab    @:a b   @: a b  @:
        :=======:=======:=======:",
    );
}

#[test]
fn monsters_leave_eggs_alone() {
    film(
        "j j",
        "
        :a.   @: a   @: .a  @:
        :======:======:======:",
    );
}
