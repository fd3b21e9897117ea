<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="3408" columns="48">
 <image source="crypt.png" width="768" height="1136" />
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
   <frame tileid="2592" duration="140" />
   <frame tileid="2596" duration="140" />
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
   <frame tileid="2593" duration="140" />
   <frame tileid="2597" duration="140" />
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
   <frame tileid="2594" duration="140" />
   <frame tileid="2598" duration="140" />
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
   <frame tileid="2595" duration="140" />
   <frame tileid="2599" duration="140" />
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
   <frame tileid="2640" duration="140" />
   <frame tileid="2644" duration="140" />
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
   <frame tileid="2641" duration="140" />
   <frame tileid="2645" duration="140" />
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
   <frame tileid="2642" duration="140" />
   <frame tileid="2646" duration="140" />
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
   <frame tileid="2643" duration="140" />
   <frame tileid="2647" duration="140" />
  </animation>
 </tile>
 <tile id="2262">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2262" duration="140" />
   <frame tileid="2266" duration="140" />
   <frame tileid="2270" duration="140" />
   <frame tileid="2274" duration="140" />
   <frame tileid="2278" duration="140" />
   <frame tileid="2282" duration="140" />
   <frame tileid="2286" duration="140" />
   <frame tileid="2290" duration="140" />
   <frame tileid="2294" duration="140" />
   <frame tileid="2298" duration="140" />
   <frame tileid="2688" duration="140" />
   <frame tileid="2692" duration="140" />
  </animation>
 </tile>
 <tile id="2263">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2263" duration="140" />
   <frame tileid="2267" duration="140" />
   <frame tileid="2271" duration="140" />
   <frame tileid="2275" duration="140" />
   <frame tileid="2279" duration="140" />
   <frame tileid="2283" duration="140" />
   <frame tileid="2287" duration="140" />
   <frame tileid="2291" duration="140" />
   <frame tileid="2295" duration="140" />
   <frame tileid="2299" duration="140" />
   <frame tileid="2689" duration="140" />
   <frame tileid="2693" duration="140" />
  </animation>
 </tile>
 <tile id="2264">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2264" duration="140" />
   <frame tileid="2268" duration="140" />
   <frame tileid="2272" duration="140" />
   <frame tileid="2276" duration="140" />
   <frame tileid="2280" duration="140" />
   <frame tileid="2284" duration="140" />
   <frame tileid="2288" duration="140" />
   <frame tileid="2292" duration="140" />
   <frame tileid="2296" duration="140" />
   <frame tileid="2300" duration="140" />
   <frame tileid="2690" duration="140" />
   <frame tileid="2694" duration="140" />
  </animation>
 </tile>
 <tile id="2265">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2265" duration="140" />
   <frame tileid="2269" duration="140" />
   <frame tileid="2273" duration="140" />
   <frame tileid="2277" duration="140" />
   <frame tileid="2281" duration="140" />
   <frame tileid="2285" duration="140" />
   <frame tileid="2289" duration="140" />
   <frame tileid="2293" duration="140" />
   <frame tileid="2297" duration="140" />
   <frame tileid="2301" duration="140" />
   <frame tileid="2691" duration="140" />
   <frame tileid="2695" duration="140" />
  </animation>
 </tile>
 <tile id="2310">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2310" duration="140" />
   <frame tileid="2314" duration="140" />
   <frame tileid="2318" duration="140" />
   <frame tileid="2322" duration="140" />
   <frame tileid="2326" duration="140" />
   <frame tileid="2330" duration="140" />
   <frame tileid="2334" duration="140" />
   <frame tileid="2338" duration="140" />
   <frame tileid="2342" duration="140" />
   <frame tileid="2346" duration="140" />
   <frame tileid="2736" duration="140" />
   <frame tileid="2740" duration="140" />
  </animation>
 </tile>
 <tile id="2311">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2311" duration="140" />
   <frame tileid="2315" duration="140" />
   <frame tileid="2319" duration="140" />
   <frame tileid="2323" duration="140" />
   <frame tileid="2327" duration="140" />
   <frame tileid="2331" duration="140" />
   <frame tileid="2335" duration="140" />
   <frame tileid="2339" duration="140" />
   <frame tileid="2343" duration="140" />
   <frame tileid="2347" duration="140" />
   <frame tileid="2737" duration="140" />
   <frame tileid="2741" duration="140" />
  </animation>
 </tile>
 <tile id="2312">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2312" duration="140" />
   <frame tileid="2316" duration="140" />
   <frame tileid="2320" duration="140" />
   <frame tileid="2324" duration="140" />
   <frame tileid="2328" duration="140" />
   <frame tileid="2332" duration="140" />
   <frame tileid="2336" duration="140" />
   <frame tileid="2340" duration="140" />
   <frame tileid="2344" duration="140" />
   <frame tileid="2348" duration="140" />
   <frame tileid="2738" duration="140" />
   <frame tileid="2742" duration="140" />
  </animation>
 </tile>
 <tile id="2313">
  <properties>
   <property name="light" type="color" value="#50f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2313" duration="140" />
   <frame tileid="2317" duration="140" />
   <frame tileid="2321" duration="140" />
   <frame tileid="2325" duration="140" />
   <frame tileid="2329" duration="140" />
   <frame tileid="2333" duration="140" />
   <frame tileid="2337" duration="140" />
   <frame tileid="2341" duration="140" />
   <frame tileid="2345" duration="140" />
   <frame tileid="2349" duration="140" />
   <frame tileid="2739" duration="140" />
   <frame tileid="2743" duration="140" />
  </animation>
 </tile>
 <tile id="3366">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3366" duration="110" />
   <frame tileid="3367" duration="110" />
   <frame tileid="3368" duration="110" />
   <frame tileid="3369" duration="110" />
   <frame tileid="3370" duration="110" />
   <frame tileid="3371" duration="110" />
  </animation>
 </tile>
 <tile id="3372">
  <animation>
   <frame tileid="3372" duration="110" />
   <frame tileid="3373" duration="110" />
   <frame tileid="3374" duration="110" />
   <frame tileid="3375" duration="110" />
   <frame tileid="3376" duration="110" />
   <frame tileid="3377" duration="110" />
  </animation>
 </tile>
 <tile id="3378">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3378" duration="110" />
   <frame tileid="3379" duration="110" />
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
   <frame tileid="3382" duration="110" />
   <frame tileid="3383" duration="110" />
  </animation>
 </tile>
 <tile id="3384">
  <animation>
   <frame tileid="3384" duration="110" />
   <frame tileid="3385" duration="110" />
   <frame tileid="3386" duration="110" />
   <frame tileid="3387" duration="110" />
   <frame tileid="3388" duration="110" />
   <frame tileid="3389" duration="110" />
  </animation>
 </tile>
 <tile id="3390">
  <properties>
   <property name="light" type="color" value="#ff4fb4f0" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3390" duration="110" />
   <frame tileid="3391" duration="110" />
   <frame tileid="3392" duration="110" />
   <frame tileid="3393" duration="110" />
   <frame tileid="3394" duration="110" />
   <frame tileid="3395" duration="110" />
  </animation>
 </tile>
 <tile id="3396">
  <properties>
   <property name="light" type="color" value="#90fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
  <animation>
   <frame tileid="3396" duration="170" />
   <frame tileid="3397" duration="170" />
   <frame tileid="3398" duration="170" />
  </animation>
 </tile>
</tileset>
