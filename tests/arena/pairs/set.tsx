<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="set" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="set.png" trans="00ff00" width="32" height="32"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2">
  <properties><property name="light" type="color" value="#ffff8040"/><property name="light_radius" type="int" value="40"/></properties>
  <animation><frame tileid="2" duration="100"/><frame tileid="0" duration="250"/></animation>
 </tile>
 <tile id="3"><objectgroup draworder="index" id="2"><object id="1" x="0" y="0" width="8" height="16"/></objectgroup></tile>
</tileset>
