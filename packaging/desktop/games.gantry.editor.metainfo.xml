<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gantry.editor</id>
  <name>Gantry</name>
  <summary>Build, play and ship 2.5D games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Gantry is a level editor and runtime for 2.5D games. Paint a floor, build things from
      components, press Play, and ship a standalone game. No code is needed.
    </p>
    <ul>
      <li>Rewind any run, and edit the level while it plays</li>
      <li>Keep runs as tests, and have a solver prove that a level can be beaten</li>
      <li>Import Tiled and LDtk maps, models, sprite sheets and sound</li>
      <li>Write components of your own in Lua</li>
    </ul>
  </description>
  <launchable type="desktop-id">gantry-editor.desktop</launchable>
  <provides>
    <binary>gantry</binary>
    <binary>gantry-editor</binary>
    <binary>gantry-player</binary>
    <mediatype>application/x-gantry-project</mediatype>
    <mediatype>application/x-gantry-level</mediatype>
    <mediatype>application/x-gantry-prefab</mediatype>
    <mediatype>application/x-gantry-replay</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
