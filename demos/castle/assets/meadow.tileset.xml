<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="64" tileheight="64" tilecount="45" columns="15">
 <image source="meadow.png" width="960" height="192"/>
 <tile id="19">
  <properties>
   <property name="leftHeight" type="float" value="0"/>
   <property name="rightHeight" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="leftHeight" type="float" value="1"/>
   <property name="rightHeight" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26" type="spikes">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="150"/>
   <frame tileid="31" duration="150"/>
   <frame tileid="32" duration="150"/>
   <frame tileid="33" duration="150"/>
  </animation>
 </tile>
</tileset>
