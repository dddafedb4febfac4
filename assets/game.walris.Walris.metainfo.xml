<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.walris.Walris</id>
  <name>Walris</name>
  <summary>Block games for two people on one couch</summary>
  <developer_name>The Walris developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Two walruses shove blocks of ice at each other across a frozen channel. Fill a column
      together and it is a wall: it scores, cracks and sinks.
    </p>
    <ul>
      <li>Play on one keyboard, with pads, beside the bot, or online by a link</li>
      <li>Forty stages, four modes and a daily game</li>
      <li>Three more games: Cooperate, DreamKatz and WRUNG</li>
      <li>Ten languages, larger text, high contrast and menus for screen readers</li>
    </ul>
  </description>
  <launchable type="desktop-id">walris.desktop</launchable>
  <provides>
    <binary>walris</binary>
    <binary>walris-relay</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.1" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
