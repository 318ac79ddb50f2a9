<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gantry-project">
    <comment>Gantry project</comment>
    <sub-class-of type="application/json"/>
    <icon name="gantry"/>
    <glob pattern="gantry.json"/>
  </mime-type>
  <mime-type type="application/x-gantry-level">
    <comment>Gantry level</comment>
    <sub-class-of type="application/json"/>
    <icon name="gantry"/>
    <glob pattern="*.level.json"/>
  </mime-type>
  <mime-type type="application/x-gantry-prefab">
    <comment>Gantry prefab</comment>
    <sub-class-of type="application/json"/>
    <icon name="gantry"/>
    <glob pattern="*.prefab.json"/>
  </mime-type>
  <mime-type type="application/x-gantry-replay">
    <comment>Gantry replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="gantry"/>
    <glob pattern="*.replay.json"/>
  </mime-type>
</mime-info>
