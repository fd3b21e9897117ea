<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="library" tilewidth="16" tileheight="16" tilecount="4416" columns="48">
 <image source="library.png" width="768" height="1472" />
 <tile id="24">
  <animation>
   <frame tileid="24" duration="420" />
   <frame tileid="32" duration="420" />
   <frame tileid="40" duration="420" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="420" />
   <frame tileid="33" duration="420" />
   <frame tileid="41" duration="420" />
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="420" />
   <frame tileid="34" duration="420" />
   <frame tileid="42" duration="420" />
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="420" />
   <frame tileid="35" duration="420" />
   <frame tileid="43" duration="420" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="420" />
   <frame tileid="36" duration="420" />
   <frame tileid="44" duration="420" />
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="420" />
   <frame tileid="37" duration="420" />
   <frame tileid="45" duration="420" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="420" />
   <frame tileid="38" duration="420" />
   <frame tileid="46" duration="420" />
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="420" />
   <frame tileid="39" duration="420" />
   <frame tileid="47" duration="420" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="420" />
   <frame tileid="80" duration="420" />
   <frame tileid="88" duration="420" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="420" />
   <frame tileid="81" duration="420" />
   <frame tileid="89" duration="420" />
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="420" />
   <frame tileid="82" duration="420" />
   <frame tileid="90" duration="420" />
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="420" />
   <frame tileid="83" duration="420" />
   <frame tileid="91" duration="420" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="420" />
   <frame tileid="84" duration="420" />
   <frame tileid="92" duration="420" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="420" />
   <frame tileid="85" duration="420" />
   <frame tileid="93" duration="420" />
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="420" />
   <frame tileid="86" duration="420" />
   <frame tileid="94" duration="420" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="420" />
   <frame tileid="87" duration="420" />
   <frame tileid="95" duration="420" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="420" />
   <frame tileid="128" duration="420" />
   <frame tileid="136" duration="420" />
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="420" />
   <frame tileid="129" duration="420" />
   <frame tileid="137" duration="420" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="420" />
   <frame tileid="130" duration="420" />
   <frame tileid="138" duration="420" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="420" />
   <frame tileid="131" duration="420" />
   <frame tileid="139" duration="420" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="420" />
   <frame tileid="132" duration="420" />
   <frame tileid="140" duration="420" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="420" />
   <frame tileid="133" duration="420" />
   <frame tileid="141" duration="420" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="420" />
   <frame tileid="134" duration="420" />
   <frame tileid="142" duration="420" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="420" />
   <frame tileid="135" duration="420" />
   <frame tileid="143" duration="420" />
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="420" />
   <frame tileid="176" duration="420" />
   <frame tileid="184" duration="420" />
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="420" />
   <frame tileid="177" duration="420" />
   <frame tileid="185" duration="420" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="420" />
   <frame tileid="178" duration="420" />
   <frame tileid="186" duration="420" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="420" />
   <frame tileid="179" duration="420" />
   <frame tileid="187" duration="420" />
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="420" />
   <frame tileid="180" duration="420" />
   <frame tileid="188" duration="420" />
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="420" />
   <frame tileid="181" duration="420" />
   <frame tileid="189" duration="420" />
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="420" />
   <frame tileid="182" duration="420" />
   <frame tileid="190" duration="420" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="420" />
   <frame tileid="183" duration="420" />
   <frame tileid="191" duration="420" />
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="420" />
   <frame tileid="224" duration="420" />
   <frame tileid="232" duration="420" />
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="420" />
   <frame tileid="225" duration="420" />
   <frame tileid="233" duration="420" />
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="420" />
   <frame tileid="226" duration="420" />
   <frame tileid="234" duration="420" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="420" />
   <frame tileid="227" duration="420" />
   <frame tileid="235" duration="420" />
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="420" />
   <frame tileid="228" duration="420" />
   <frame tileid="236" duration="420" />
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="420" />
   <frame tileid="229" duration="420" />
   <frame tileid="237" duration="420" />
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="420" />
   <frame tileid="230" duration="420" />
   <frame tileid="238" duration="420" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="420" />
   <frame tileid="231" duration="420" />
   <frame tileid="239" duration="420" />
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="420" />
   <frame tileid="272" duration="420" />
   <frame tileid="280" duration="420" />
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="420" />
   <frame tileid="273" duration="420" />
   <frame tileid="281" duration="420" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="420" />
   <frame tileid="274" duration="420" />
   <frame tileid="282" duration="420" />
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="420" />
   <frame tileid="275" duration="420" />
   <frame tileid="283" duration="420" />
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="420" />
   <frame tileid="276" duration="420" />
   <frame tileid="284" duration="420" />
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="420" />
   <frame tileid="277" duration="420" />
   <frame tileid="285" duration="420" />
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="420" />
   <frame tileid="278" duration="420" />
   <frame tileid="286" duration="420" />
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="420" />
   <frame tileid="279" duration="420" />
   <frame tileid="287" duration="420" />
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="420" />
   <frame tileid="320" duration="420" />
   <frame tileid="328" duration="420" />
  </animation>
 </tile>
 <tile id="313">
  <animation>
   <frame tileid="313" duration="420" />
   <frame tileid="321" duration="420" />
   <frame tileid="329" duration="420" />
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="420" />
   <frame tileid="322" duration="420" />
   <frame tileid="330" duration="420" />
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="420" />
   <frame tileid="323" duration="420" />
   <frame tileid="331" duration="420" />
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="316" duration="420" />
   <frame tileid="324" duration="420" />
   <frame tileid="332" duration="420" />
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="420" />
   <frame tileid="325" duration="420" />
   <frame tileid="333" duration="420" />
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="420" />
   <frame tileid="326" duration="420" />
   <frame tileid="334" duration="420" />
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="420" />
   <frame tileid="327" duration="420" />
   <frame tileid="335" duration="420" />
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="420" />
   <frame tileid="368" duration="420" />
   <frame tileid="376" duration="420" />
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="420" />
   <frame tileid="369" duration="420" />
   <frame tileid="377" duration="420" />
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="420" />
   <frame tileid="370" duration="420" />
   <frame tileid="378" duration="420" />
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="420" />
   <frame tileid="371" duration="420" />
   <frame tileid="379" duration="420" />
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="420" />
   <frame tileid="372" duration="420" />
   <frame tileid="380" duration="420" />
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="420" />
   <frame tileid="373" duration="420" />
   <frame tileid="381" duration="420" />
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="420" />
   <frame tileid="374" duration="420" />
   <frame tileid="382" duration="420" />
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="420" />
   <frame tileid="375" duration="420" />
   <frame tileid="383" duration="420" />
  </animation>
 </tile>
 <tile id="908">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="80" />
  </properties>
  <animation>
   <frame tileid="908" duration="400" />
   <frame tileid="909" duration="400" />
  </animation>
 </tile>
 <tile id="1136">
  <properties>
   <property name="light" type="color" value="#38ffe873" />
   <property name="light_radius" type="int" value="48" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="light" type="color" value="#38ffe873" />
   <property name="light_radius" type="int" value="48" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="light" type="color" value="#38ffe873" />
   <property name="light_radius" type="int" value="48" />
  </properties>
 </tile>
 <tile id="1139">
  <animation>
   <frame tileid="1139" duration="220" />
   <frame tileid="1141" duration="220" />
   <frame tileid="1143" duration="220" />
   <frame tileid="1145" duration="220" />
   <frame tileid="1147" duration="220" />
   <frame tileid="1149" duration="220" />
   <frame tileid="1344" duration="220" />
   <frame tileid="1346" duration="220" />
   <frame tileid="1348" duration="220" />
   <frame tileid="1350" duration="220" />
   <frame tileid="1352" duration="220" />
   <frame tileid="1354" duration="220" />
  </animation>
 </tile>
 <tile id="1140">
  <animation>
   <frame tileid="1140" duration="220" />
   <frame tileid="1142" duration="220" />
   <frame tileid="1144" duration="220" />
   <frame tileid="1146" duration="220" />
   <frame tileid="1148" duration="220" />
   <frame tileid="1150" duration="220" />
   <frame tileid="1345" duration="220" />
   <frame tileid="1347" duration="220" />
   <frame tileid="1349" duration="220" />
   <frame tileid="1351" duration="220" />
   <frame tileid="1353" duration="220" />
   <frame tileid="1355" duration="220" />
  </animation>
 </tile>
 <tile id="1184">
  <properties>
   <property name="light" type="color" value="#38ffe873" />
   <property name="light_radius" type="int" value="48" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="light" type="color" value="#38ffe873" />
   <property name="light_radius" type="int" value="48" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="light" type="color" value="#38ffe873" />
   <property name="light_radius" type="int" value="48" />
  </properties>
 </tile>
 <tile id="1187">
  <animation>
   <frame tileid="1187" duration="220" />
   <frame tileid="1189" duration="220" />
   <frame tileid="1191" duration="220" />
   <frame tileid="1193" duration="220" />
   <frame tileid="1195" duration="220" />
   <frame tileid="1197" duration="220" />
   <frame tileid="1392" duration="220" />
   <frame tileid="1394" duration="220" />
   <frame tileid="1396" duration="220" />
   <frame tileid="1398" duration="220" />
   <frame tileid="1400" duration="220" />
   <frame tileid="1402" duration="220" />
  </animation>
 </tile>
 <tile id="1188">
  <animation>
   <frame tileid="1188" duration="220" />
   <frame tileid="1190" duration="220" />
   <frame tileid="1192" duration="220" />
   <frame tileid="1194" duration="220" />
   <frame tileid="1196" duration="220" />
   <frame tileid="1198" duration="220" />
   <frame tileid="1393" duration="220" />
   <frame tileid="1395" duration="220" />
   <frame tileid="1397" duration="220" />
   <frame tileid="1399" duration="220" />
   <frame tileid="1401" duration="220" />
   <frame tileid="1403" duration="220" />
  </animation>
 </tile>
 <tile id="1215">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1215" duration="110" />
   <frame tileid="1218" duration="110" />
   <frame tileid="1221" duration="110" />
   <frame tileid="1224" duration="110" />
   <frame tileid="1227" duration="110" />
   <frame tileid="1230" duration="110" />
   <frame tileid="1233" duration="110" />
   <frame tileid="1236" duration="110" />
   <frame tileid="1239" duration="110" />
   <frame tileid="1242" duration="110" />
   <frame tileid="1245" duration="110" />
   <frame tileid="3312" duration="110" />
  </animation>
 </tile>
 <tile id="1216">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1216" duration="110" />
   <frame tileid="1219" duration="110" />
   <frame tileid="1222" duration="110" />
   <frame tileid="1225" duration="110" />
   <frame tileid="1228" duration="110" />
   <frame tileid="1231" duration="110" />
   <frame tileid="1234" duration="110" />
   <frame tileid="1237" duration="110" />
   <frame tileid="1240" duration="110" />
   <frame tileid="1243" duration="110" />
   <frame tileid="1246" duration="110" />
   <frame tileid="3313" duration="110" />
  </animation>
 </tile>
 <tile id="1217">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1217" duration="110" />
   <frame tileid="1220" duration="110" />
   <frame tileid="1223" duration="110" />
   <frame tileid="1226" duration="110" />
   <frame tileid="1229" duration="110" />
   <frame tileid="1232" duration="110" />
   <frame tileid="1235" duration="110" />
   <frame tileid="1238" duration="110" />
   <frame tileid="1241" duration="110" />
   <frame tileid="1244" duration="110" />
   <frame tileid="1247" duration="110" />
   <frame tileid="3314" duration="110" />
  </animation>
 </tile>
 <tile id="1263">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1263" duration="110" />
   <frame tileid="1266" duration="110" />
   <frame tileid="1269" duration="110" />
   <frame tileid="1272" duration="110" />
   <frame tileid="1275" duration="110" />
   <frame tileid="1278" duration="110" />
   <frame tileid="1281" duration="110" />
   <frame tileid="1284" duration="110" />
   <frame tileid="1287" duration="110" />
   <frame tileid="1290" duration="110" />
   <frame tileid="1293" duration="110" />
   <frame tileid="3360" duration="110" />
  </animation>
 </tile>
 <tile id="1264">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1264" duration="110" />
   <frame tileid="1267" duration="110" />
   <frame tileid="1270" duration="110" />
   <frame tileid="1273" duration="110" />
   <frame tileid="1276" duration="110" />
   <frame tileid="1279" duration="110" />
   <frame tileid="1282" duration="110" />
   <frame tileid="1285" duration="110" />
   <frame tileid="1288" duration="110" />
   <frame tileid="1291" duration="110" />
   <frame tileid="1294" duration="110" />
   <frame tileid="3361" duration="110" />
  </animation>
 </tile>
 <tile id="1265">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1265" duration="110" />
   <frame tileid="1268" duration="110" />
   <frame tileid="1271" duration="110" />
   <frame tileid="1274" duration="110" />
   <frame tileid="1277" duration="110" />
   <frame tileid="1280" duration="110" />
   <frame tileid="1283" duration="110" />
   <frame tileid="1286" duration="110" />
   <frame tileid="1289" duration="110" />
   <frame tileid="1292" duration="110" />
   <frame tileid="1295" duration="110" />
   <frame tileid="3362" duration="110" />
  </animation>
 </tile>
 <tile id="1311">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1311" duration="110" />
   <frame tileid="1314" duration="110" />
   <frame tileid="1317" duration="110" />
   <frame tileid="1320" duration="110" />
   <frame tileid="1323" duration="110" />
   <frame tileid="1326" duration="110" />
   <frame tileid="1329" duration="110" />
   <frame tileid="1332" duration="110" />
   <frame tileid="1335" duration="110" />
   <frame tileid="1338" duration="110" />
   <frame tileid="1341" duration="110" />
   <frame tileid="3408" duration="110" />
  </animation>
 </tile>
 <tile id="1312">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1312" duration="110" />
   <frame tileid="1315" duration="110" />
   <frame tileid="1318" duration="110" />
   <frame tileid="1321" duration="110" />
   <frame tileid="1324" duration="110" />
   <frame tileid="1327" duration="110" />
   <frame tileid="1330" duration="110" />
   <frame tileid="1333" duration="110" />
   <frame tileid="1336" duration="110" />
   <frame tileid="1339" duration="110" />
   <frame tileid="1342" duration="110" />
   <frame tileid="3409" duration="110" />
  </animation>
 </tile>
 <tile id="1313">
  <properties>
   <property name="light" type="color" value="#24fcae3a" />
   <property name="light_radius" type="int" value="88" />
  </properties>
  <animation>
   <frame tileid="1313" duration="110" />
   <frame tileid="1316" duration="110" />
   <frame tileid="1319" duration="110" />
   <frame tileid="1322" duration="110" />
   <frame tileid="1325" duration="110" />
   <frame tileid="1328" duration="110" />
   <frame tileid="1331" duration="110" />
   <frame tileid="1334" duration="110" />
   <frame tileid="1337" duration="110" />
   <frame tileid="1340" duration="110" />
   <frame tileid="1343" duration="110" />
   <frame tileid="3410" duration="110" />
  </animation>
 </tile>
 <tile id="1359">
  <properties>
   <property name="light" type="color" value="#40a6e56b" />
   <property name="light_radius" type="int" value="40" />
  </properties>
  <animation>
   <frame tileid="1359" duration="110" />
   <frame tileid="1361" duration="110" />
   <frame tileid="1363" duration="110" />
   <frame tileid="1365" duration="110" />
   <frame tileid="1367" duration="110" />
   <frame tileid="1369" duration="110" />
  </animation>
 </tile>
 <tile id="1360">
  <properties>
   <property name="light" type="color" value="#40a6e56b" />
   <property name="light_radius" type="int" value="40" />
  </properties>
  <animation>
   <frame tileid="1360" duration="110" />
   <frame tileid="1362" duration="110" />
   <frame tileid="1364" duration="110" />
   <frame tileid="1366" duration="110" />
   <frame tileid="1368" duration="110" />
   <frame tileid="1370" duration="110" />
  </animation>
 </tile>
 <tile id="1371">
  <properties>
   <property name="light" type="color" value="#484fb4f0" />
   <property name="light_radius" type="int" value="56" />
  </properties>
  <animation>
   <frame tileid="1371" duration="500" />
   <frame tileid="1373" duration="500" />
   <frame tileid="1375" duration="500" />
  </animation>
 </tile>
 <tile id="1372">
  <properties>
   <property name="light" type="color" value="#484fb4f0" />
   <property name="light_radius" type="int" value="56" />
  </properties>
  <animation>
   <frame tileid="1372" duration="500" />
   <frame tileid="1374" duration="500" />
   <frame tileid="1376" duration="500" />
  </animation>
 </tile>
 <tile id="1379">
  <animation>
   <frame tileid="1379" duration="160" />
   <frame tileid="1380" duration="160" />
   <frame tileid="1381" duration="160" />
   <frame tileid="1382" duration="160" />
   <frame tileid="1383" duration="160" />
   <frame tileid="1384" duration="160" />
   <frame tileid="1385" duration="160" />
   <frame tileid="1386" duration="160" />
  </animation>
 </tile>
 <tile id="1407">
  <properties>
   <property name="light" type="color" value="#40a6e56b" />
   <property name="light_radius" type="int" value="40" />
  </properties>
  <animation>
   <frame tileid="1407" duration="110" />
   <frame tileid="1409" duration="110" />
   <frame tileid="1411" duration="110" />
   <frame tileid="1413" duration="110" />
   <frame tileid="1415" duration="110" />
   <frame tileid="1417" duration="110" />
  </animation>
 </tile>
 <tile id="1408">
  <properties>
   <property name="light" type="color" value="#40a6e56b" />
   <property name="light_radius" type="int" value="40" />
  </properties>
  <animation>
   <frame tileid="1408" duration="110" />
   <frame tileid="1410" duration="110" />
   <frame tileid="1412" duration="110" />
   <frame tileid="1414" duration="110" />
   <frame tileid="1416" duration="110" />
   <frame tileid="1418" duration="110" />
  </animation>
 </tile>
 <tile id="1419">
  <properties>
   <property name="light" type="color" value="#484fb4f0" />
   <property name="light_radius" type="int" value="56" />
  </properties>
  <animation>
   <frame tileid="1419" duration="500" />
   <frame tileid="1421" duration="500" />
   <frame tileid="1423" duration="500" />
  </animation>
 </tile>
 <tile id="1420">
  <properties>
   <property name="light" type="color" value="#484fb4f0" />
   <property name="light_radius" type="int" value="56" />
  </properties>
  <animation>
   <frame tileid="1420" duration="500" />
   <frame tileid="1422" duration="500" />
   <frame tileid="1424" duration="500" />
  </animation>
 </tile>
 <tile id="1427">
  <animation>
   <frame tileid="1427" duration="160" />
   <frame tileid="1428" duration="160" />
   <frame tileid="1429" duration="160" />
   <frame tileid="1430" duration="160" />
   <frame tileid="1431" duration="160" />
   <frame tileid="1432" duration="160" />
   <frame tileid="1433" duration="160" />
   <frame tileid="1434" duration="160" />
  </animation>
 </tile>
 <tile id="1440">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1440" duration="150" />
   <frame tileid="1444" duration="150" />
   <frame tileid="1448" duration="150" />
   <frame tileid="1452" duration="150" />
   <frame tileid="1456" duration="150" />
   <frame tileid="1460" duration="150" />
   <frame tileid="1464" duration="150" />
   <frame tileid="1468" duration="150" />
  </animation>
 </tile>
 <tile id="1441">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1441" duration="150" />
   <frame tileid="1445" duration="150" />
   <frame tileid="1449" duration="150" />
   <frame tileid="1453" duration="150" />
   <frame tileid="1457" duration="150" />
   <frame tileid="1461" duration="150" />
   <frame tileid="1465" duration="150" />
   <frame tileid="1469" duration="150" />
  </animation>
 </tile>
 <tile id="1442">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1442" duration="150" />
   <frame tileid="1446" duration="150" />
   <frame tileid="1450" duration="150" />
   <frame tileid="1454" duration="150" />
   <frame tileid="1458" duration="150" />
   <frame tileid="1462" duration="150" />
   <frame tileid="1466" duration="150" />
   <frame tileid="1470" duration="150" />
  </animation>
 </tile>
 <tile id="1443">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1443" duration="150" />
   <frame tileid="1447" duration="150" />
   <frame tileid="1451" duration="150" />
   <frame tileid="1455" duration="150" />
   <frame tileid="1459" duration="150" />
   <frame tileid="1463" duration="150" />
   <frame tileid="1467" duration="150" />
   <frame tileid="1471" duration="150" />
  </animation>
 </tile>
 <tile id="1488">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1488" duration="150" />
   <frame tileid="1492" duration="150" />
   <frame tileid="1496" duration="150" />
   <frame tileid="1500" duration="150" />
   <frame tileid="1504" duration="150" />
   <frame tileid="1508" duration="150" />
   <frame tileid="1512" duration="150" />
   <frame tileid="1516" duration="150" />
  </animation>
 </tile>
 <tile id="1489">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1489" duration="150" />
   <frame tileid="1493" duration="150" />
   <frame tileid="1497" duration="150" />
   <frame tileid="1501" duration="150" />
   <frame tileid="1505" duration="150" />
   <frame tileid="1509" duration="150" />
   <frame tileid="1513" duration="150" />
   <frame tileid="1517" duration="150" />
  </animation>
 </tile>
 <tile id="1490">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1490" duration="150" />
   <frame tileid="1494" duration="150" />
   <frame tileid="1498" duration="150" />
   <frame tileid="1502" duration="150" />
   <frame tileid="1506" duration="150" />
   <frame tileid="1510" duration="150" />
   <frame tileid="1514" duration="150" />
   <frame tileid="1518" duration="150" />
  </animation>
 </tile>
 <tile id="1491">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1491" duration="150" />
   <frame tileid="1495" duration="150" />
   <frame tileid="1499" duration="150" />
   <frame tileid="1503" duration="150" />
   <frame tileid="1507" duration="150" />
   <frame tileid="1511" duration="150" />
   <frame tileid="1515" duration="150" />
   <frame tileid="1519" duration="150" />
  </animation>
 </tile>
 <tile id="1536">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1536" duration="150" />
   <frame tileid="1540" duration="150" />
   <frame tileid="1544" duration="150" />
   <frame tileid="1548" duration="150" />
   <frame tileid="1552" duration="150" />
   <frame tileid="1556" duration="150" />
   <frame tileid="1560" duration="150" />
   <frame tileid="1564" duration="150" />
  </animation>
 </tile>
 <tile id="1537">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1537" duration="150" />
   <frame tileid="1541" duration="150" />
   <frame tileid="1545" duration="150" />
   <frame tileid="1549" duration="150" />
   <frame tileid="1553" duration="150" />
   <frame tileid="1557" duration="150" />
   <frame tileid="1561" duration="150" />
   <frame tileid="1565" duration="150" />
  </animation>
 </tile>
 <tile id="1538">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1538" duration="150" />
   <frame tileid="1542" duration="150" />
   <frame tileid="1546" duration="150" />
   <frame tileid="1550" duration="150" />
   <frame tileid="1554" duration="150" />
   <frame tileid="1558" duration="150" />
   <frame tileid="1562" duration="150" />
   <frame tileid="1566" duration="150" />
  </animation>
 </tile>
 <tile id="1539">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1539" duration="150" />
   <frame tileid="1543" duration="150" />
   <frame tileid="1547" duration="150" />
   <frame tileid="1551" duration="150" />
   <frame tileid="1555" duration="150" />
   <frame tileid="1559" duration="150" />
   <frame tileid="1563" duration="150" />
   <frame tileid="1567" duration="150" />
  </animation>
 </tile>
 <tile id="1584">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1584" duration="150" />
   <frame tileid="1588" duration="150" />
   <frame tileid="1592" duration="150" />
   <frame tileid="1596" duration="150" />
   <frame tileid="1600" duration="150" />
   <frame tileid="1604" duration="150" />
   <frame tileid="1608" duration="150" />
   <frame tileid="1612" duration="150" />
  </animation>
 </tile>
 <tile id="1585">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1585" duration="150" />
   <frame tileid="1589" duration="150" />
   <frame tileid="1593" duration="150" />
   <frame tileid="1597" duration="150" />
   <frame tileid="1601" duration="150" />
   <frame tileid="1605" duration="150" />
   <frame tileid="1609" duration="150" />
   <frame tileid="1613" duration="150" />
  </animation>
 </tile>
 <tile id="1586">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1586" duration="150" />
   <frame tileid="1590" duration="150" />
   <frame tileid="1594" duration="150" />
   <frame tileid="1598" duration="150" />
   <frame tileid="1602" duration="150" />
   <frame tileid="1606" duration="150" />
   <frame tileid="1610" duration="150" />
   <frame tileid="1614" duration="150" />
  </animation>
 </tile>
 <tile id="1587">
  <properties>
   <property name="light" type="color" value="#204fa84a" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1587" duration="150" />
   <frame tileid="1591" duration="150" />
   <frame tileid="1595" duration="150" />
   <frame tileid="1599" duration="150" />
   <frame tileid="1603" duration="150" />
   <frame tileid="1607" duration="150" />
   <frame tileid="1611" duration="150" />
   <frame tileid="1615" duration="150" />
  </animation>
 </tile>
 <tile id="3327">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3328">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3329">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3375">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3376">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3377">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3423">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3424">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3425">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="3477">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3477" duration="110" />
   <frame tileid="3478" duration="110" />
   <frame tileid="3479" duration="110" />
   <frame tileid="3480" duration="110" />
   <frame tileid="3481" duration="110" />
   <frame tileid="3482" duration="110" />
  </animation>
 </tile>
 <tile id="3483">
  <animation>
   <frame tileid="3483" duration="110" />
   <frame tileid="3484" duration="110" />
   <frame tileid="3485" duration="110" />
   <frame tileid="3486" duration="110" />
   <frame tileid="3487" duration="110" />
   <frame tileid="3488" duration="110" />
  </animation>
 </tile>
 <tile id="3489">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3489" duration="110" />
   <frame tileid="3490" duration="110" />
   <frame tileid="3491" duration="110" />
   <frame tileid="3492" duration="110" />
   <frame tileid="3493" duration="110" />
   <frame tileid="3494" duration="110" />
  </animation>
 </tile>
 <tile id="3495">
  <animation>
   <frame tileid="3495" duration="110" />
   <frame tileid="3496" duration="110" />
   <frame tileid="3497" duration="110" />
   <frame tileid="3498" duration="110" />
   <frame tileid="3499" duration="110" />
   <frame tileid="3500" duration="110" />
  </animation>
 </tile>
 <tile id="3501">
  <properties>
   <property name="light" type="color" value="#ff4fb4f0" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3501" duration="110" />
   <frame tileid="3502" duration="110" />
   <frame tileid="3503" duration="110" />
   <frame tileid="3504" duration="110" />
   <frame tileid="3505" duration="110" />
   <frame tileid="3506" duration="110" />
  </animation>
 </tile>
 <tile id="3507">
  <properties>
   <property name="light" type="color" value="#90fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
  <animation>
   <frame tileid="3507" duration="170" />
   <frame tileid="3508" duration="170" />
   <frame tileid="3509" duration="170" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="wall tops" type="mixed" tile="912">
   <wangcolor name="wall tops" color="#4fb4f0" tile="912" probability="1" />
   <wangtile tileid="914" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="916" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="918" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="920" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="922" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="924" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="926" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="928" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="930" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="932" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="934" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="936" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="938" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="940" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="942" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="944" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="946" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="948" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="950" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="952" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="954" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="956" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="958" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1008" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1010" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1012" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1014" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1016" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1018" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1020" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1022" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1024" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1026" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1028" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1030" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1032" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1034" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1036" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1038" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1040" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1042" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1044" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1046" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1048" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1050" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1052" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="lava banks" type="mixed" tile="1388">
   <wangcolor name="lava banks" color="#4fb4f0" tile="1388" probability="1" />
   <wangtile tileid="1390" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1632" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1634" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1636" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1638" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1640" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1642" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1644" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1646" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1648" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1650" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1652" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1654" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1656" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1658" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1660" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1662" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1664" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1666" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1668" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1670" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1672" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1674" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1676" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1678" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1728" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1730" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1732" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1734" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1736" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1738" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1740" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1742" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1744" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1746" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1748" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1750" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1752" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1754" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1756" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1758" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1760" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1762" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1764" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1766" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1768" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="pits" type="mixed" tile="1770">
   <wangcolor name="pits" color="#4fb4f0" tile="1770" probability="1" />
   <wangtile tileid="1772" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1774" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1872" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1874" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1876" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1878" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1880" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1882" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1884" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1886" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1888" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1890" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1892" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1894" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1896" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1898" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1900" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1902" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1904" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1906" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1908" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1910" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1912" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1914" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1916" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1918" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1968" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1970" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1972" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1974" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1976" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1978" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1980" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1982" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1984" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1986" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1988" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1990" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1992" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1994" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1996" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1998" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2000" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2002" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2004" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2006" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="720">
   <wangcolor name="carpet" color="#4fb4f0" tile="720" probability="1" />
   <wangtile tileid="721" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="722" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="723" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="724" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="725" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="726" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="727" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="728" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="729" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="730" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="731" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="732" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="733" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="734" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="735" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="736" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="737" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="738" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="739" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="740" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="741" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="742" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="743" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="744" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="745" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="746" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="747" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="748" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="749" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="750" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="751" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="752" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="753" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="754" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="755" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="756" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="757" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="758" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="759" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="760" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="761" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="762" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="763" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="764" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="765" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="766" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
