<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="landmarks" tilewidth="768" tileheight="768" tilecount="2" columns="0">
 <tile id="0" type="goal">
  <image source="gate.png" width="384" height="384"/>
 </tile>
 <tile id="1" type="goal">
  <image source="castle.png" width="768" height="768"/>
 </tile>
</tileset>
