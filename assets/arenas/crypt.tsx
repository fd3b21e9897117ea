<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="3408" columns="48">
 <image source="crypt.png" width="768" height="1136" />
 <tile id="2070">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2070" duration="140" />
   <frame tileid="2074" duration="140" />
   <frame tileid="2078" duration="140" />
   <frame tileid="2082" duration="140" />
   <frame tileid="2086" duration="140" />
   <frame tileid="2090" duration="140" />
   <frame tileid="2094" duration="140" />
   <frame tileid="2098" duration="140" />
   <frame tileid="2102" duration="140" />
   <frame tileid="2106" duration="140" />
   <frame tileid="2592" duration="140" />
   <frame tileid="2596" duration="140" />
  </animation>
 </tile>
 <tile id="2071">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2071" duration="140" />
   <frame tileid="2075" duration="140" />
   <frame tileid="2079" duration="140" />
   <frame tileid="2083" duration="140" />
   <frame tileid="2087" duration="140" />
   <frame tileid="2091" duration="140" />
   <frame tileid="2095" duration="140" />
   <frame tileid="2099" duration="140" />
   <frame tileid="2103" duration="140" />
   <frame tileid="2107" duration="140" />
   <frame tileid="2593" duration="140" />
   <frame tileid="2597" duration="140" />
  </animation>
 </tile>
 <tile id="2072">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2072" duration="140" />
   <frame tileid="2076" duration="140" />
   <frame tileid="2080" duration="140" />
   <frame tileid="2084" duration="140" />
   <frame tileid="2088" duration="140" />
   <frame tileid="2092" duration="140" />
   <frame tileid="2096" duration="140" />
   <frame tileid="2100" duration="140" />
   <frame tileid="2104" duration="140" />
   <frame tileid="2108" duration="140" />
   <frame tileid="2594" duration="140" />
   <frame tileid="2598" duration="140" />
  </animation>
 </tile>
 <tile id="2073">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2073" duration="140" />
   <frame tileid="2077" duration="140" />
   <frame tileid="2081" duration="140" />
   <frame tileid="2085" duration="140" />
   <frame tileid="2089" duration="140" />
   <frame tileid="2093" duration="140" />
   <frame tileid="2097" duration="140" />
   <frame tileid="2101" duration="140" />
   <frame tileid="2105" duration="140" />
   <frame tileid="2109" duration="140" />
   <frame tileid="2595" duration="140" />
   <frame tileid="2599" duration="140" />
  </animation>
 </tile>
 <tile id="2118">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2118" duration="140" />
   <frame tileid="2122" duration="140" />
   <frame tileid="2126" duration="140" />
   <frame tileid="2130" duration="140" />
   <frame tileid="2134" duration="140" />
   <frame tileid="2138" duration="140" />
   <frame tileid="2142" duration="140" />
   <frame tileid="2146" duration="140" />
   <frame tileid="2150" duration="140" />
   <frame tileid="2154" duration="140" />
   <frame tileid="2640" duration="140" />
   <frame tileid="2644" duration="140" />
  </animation>
 </tile>
 <tile id="2119">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2119" duration="140" />
   <frame tileid="2123" duration="140" />
   <frame tileid="2127" duration="140" />
   <frame tileid="2131" duration="140" />
   <frame tileid="2135" duration="140" />
   <frame tileid="2139" duration="140" />
   <frame tileid="2143" duration="140" />
   <frame tileid="2147" duration="140" />
   <frame tileid="2151" duration="140" />
   <frame tileid="2155" duration="140" />
   <frame tileid="2641" duration="140" />
   <frame tileid="2645" duration="140" />
  </animation>
 </tile>
 <tile id="2120">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2120" duration="140" />
   <frame tileid="2124" duration="140" />
   <frame tileid="2128" duration="140" />
   <frame tileid="2132" duration="140" />
   <frame tileid="2136" duration="140" />
   <frame tileid="2140" duration="140" />
   <frame tileid="2144" duration="140" />
   <frame tileid="2148" duration="140" />
   <frame tileid="2152" duration="140" />
   <frame tileid="2156" duration="140" />
   <frame tileid="2642" duration="140" />
   <frame tileid="2646" duration="140" />
  </animation>
 </tile>
 <tile id="2121">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2121" duration="140" />
   <frame tileid="2125" duration="140" />
   <frame tileid="2129" duration="140" />
   <frame tileid="2133" duration="140" />
   <frame tileid="2137" duration="140" />
   <frame tileid="2141" duration="140" />
   <frame tileid="2145" duration="140" />
   <frame tileid="2149" duration="140" />
   <frame tileid="2153" duration="140" />
   <frame tileid="2157" duration="140" />
   <frame tileid="2643" duration="140" />
   <frame tileid="2647" duration="140" />
  </animation>
 </tile>
 <tile id="2166">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2166" duration="140" />
   <frame tileid="2170" duration="140" />
   <frame tileid="2174" duration="140" />
   <frame tileid="2178" duration="140" />
   <frame tileid="2182" duration="140" />
   <frame tileid="2186" duration="140" />
   <frame tileid="2190" duration="140" />
   <frame tileid="2194" duration="140" />
   <frame tileid="2198" duration="140" />
   <frame tileid="2202" duration="140" />
   <frame tileid="2688" duration="140" />
   <frame tileid="2692" duration="140" />
  </animation>
 </tile>
 <tile id="2167">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2167" duration="140" />
   <frame tileid="2171" duration="140" />
   <frame tileid="2175" duration="140" />
   <frame tileid="2179" duration="140" />
   <frame tileid="2183" duration="140" />
   <frame tileid="2187" duration="140" />
   <frame tileid="2191" duration="140" />
   <frame tileid="2195" duration="140" />
   <frame tileid="2199" duration="140" />
   <frame tileid="2203" duration="140" />
   <frame tileid="2689" duration="140" />
   <frame tileid="2693" duration="140" />
  </animation>
 </tile>
 <tile id="2168">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2168" duration="140" />
   <frame tileid="2172" duration="140" />
   <frame tileid="2176" duration="140" />
   <frame tileid="2180" duration="140" />
   <frame tileid="2184" duration="140" />
   <frame tileid="2188" duration="140" />
   <frame tileid="2192" duration="140" />
   <frame tileid="2196" duration="140" />
   <frame tileid="2200" duration="140" />
   <frame tileid="2204" duration="140" />
   <frame tileid="2690" duration="140" />
   <frame tileid="2694" duration="140" />
  </animation>
 </tile>
 <tile id="2169">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2169" duration="140" />
   <frame tileid="2173" duration="140" />
   <frame tileid="2177" duration="140" />
   <frame tileid="2181" duration="140" />
   <frame tileid="2185" duration="140" />
   <frame tileid="2189" duration="140" />
   <frame tileid="2193" duration="140" />
   <frame tileid="2197" duration="140" />
   <frame tileid="2201" duration="140" />
   <frame tileid="2205" duration="140" />
   <frame tileid="2691" duration="140" />
   <frame tileid="2695" duration="140" />
  </animation>
 </tile>
 <tile id="2214">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2214" duration="140" />
   <frame tileid="2218" duration="140" />
   <frame tileid="2222" duration="140" />
   <frame tileid="2226" duration="140" />
   <frame tileid="2230" duration="140" />
   <frame tileid="2234" duration="140" />
   <frame tileid="2238" duration="140" />
   <frame tileid="2242" duration="140" />
   <frame tileid="2246" duration="140" />
   <frame tileid="2250" duration="140" />
   <frame tileid="2736" duration="140" />
   <frame tileid="2740" duration="140" />
  </animation>
 </tile>
 <tile id="2215">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2215" duration="140" />
   <frame tileid="2219" duration="140" />
   <frame tileid="2223" duration="140" />
   <frame tileid="2227" duration="140" />
   <frame tileid="2231" duration="140" />
   <frame tileid="2235" duration="140" />
   <frame tileid="2239" duration="140" />
   <frame tileid="2243" duration="140" />
   <frame tileid="2247" duration="140" />
   <frame tileid="2251" duration="140" />
   <frame tileid="2737" duration="140" />
   <frame tileid="2741" duration="140" />
  </animation>
 </tile>
 <tile id="2216">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2216" duration="140" />
   <frame tileid="2220" duration="140" />
   <frame tileid="2224" duration="140" />
   <frame tileid="2228" duration="140" />
   <frame tileid="2232" duration="140" />
   <frame tileid="2236" duration="140" />
   <frame tileid="2240" duration="140" />
   <frame tileid="2244" duration="140" />
   <frame tileid="2248" duration="140" />
   <frame tileid="2252" duration="140" />
   <frame tileid="2738" duration="140" />
   <frame tileid="2742" duration="140" />
  </animation>
 </tile>
 <tile id="2217">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2217" duration="140" />
   <frame tileid="2221" duration="140" />
   <frame tileid="2225" duration="140" />
   <frame tileid="2229" duration="140" />
   <frame tileid="2233" duration="140" />
   <frame tileid="2237" duration="140" />
   <frame tileid="2241" duration="140" />
   <frame tileid="2245" duration="140" />
   <frame tileid="2249" duration="140" />
   <frame tileid="2253" duration="140" />
   <frame tileid="2739" duration="140" />
   <frame tileid="2743" duration="140" />
  </animation>
 </tile>
 <tile id="3364">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3364" duration="110" />
   <frame tileid="3365" duration="110" />
   <frame tileid="3366" duration="110" />
   <frame tileid="3367" duration="110" />
   <frame tileid="3368" duration="110" />
   <frame tileid="3369" duration="110" />
  </animation>
 </tile>
 <tile id="3370">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3370" duration="110" />
   <frame tileid="3371" duration="110" />
   <frame tileid="3372" duration="110" />
   <frame tileid="3373" duration="110" />
   <frame tileid="3374" duration="110" />
   <frame tileid="3375" duration="110" />
  </animation>
 </tile>
 <tile id="3376">
  <properties>
   <property name="light" type="color" value="#ff4fb4f0" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="3376" duration="110" />
   <frame tileid="3377" duration="110" />
   <frame tileid="3378" duration="110" />
   <frame tileid="3379" duration="110" />
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
  </animation>
 </tile>
 <tile id="3382">
  <properties>
   <property name="light" type="color" value="#90fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
  <animation>
   <frame tileid="3382" duration="170" />
   <frame tileid="3383" duration="170" />
   <frame tileid="3384" duration="170" />
  </animation>
 </tile>
</tileset>
