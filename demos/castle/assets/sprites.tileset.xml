<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sprites" tilewidth="128" tileheight="128" tilecount="32" columns="8">
 <image source="sprites.png" width="1024" height="512"/>
 <tile id="0" type="start"/>
 <tile id="12" type="beetle"/>
 <tile id="14" type="burr"/>
 <tile id="16" type="moth"/>
 <tile id="18" type="coin"/>
 <tile id="19" type="spring"/>
 <tile id="21" type="lantern"/>
</tileset>
