<tileset name="props" tilewidth="8" tileheight="12" spacing="1" margin="1" tilecount="6" columns="3" objectalignment="center" tilerendersize="grid" fillmode="stretch">
<tileoffset x="2" y="-3"/>
<image source="tiles.png" trans="ff00ff" width="32" height="32"/>
<tile id="0"><objectgroup><object id="1" x="0" y="12"><polygon points="0,0 8,0 8,-12"/></object></objectgroup></tile>
<tile id="1" type="spikes"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>
<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>
