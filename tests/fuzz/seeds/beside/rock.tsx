<tileset name="rock" tilewidth="16" tileheight="16" tilecount="4" columns="2">
<image source="tiles.png" width="32" height="32"/>
<tile id="1" type="ladder"/>
</tileset>
