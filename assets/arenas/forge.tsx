<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forge" tilewidth="16" tileheight="16" tilecount="2688" columns="48">
 <image source="forge.png" width="768" height="896" />
 <tile id="864">
  <animation>
   <frame tileid="864" duration="320" />
   <frame tileid="868" duration="320" />
   <frame tileid="872" duration="320" />
   <frame tileid="876" duration="320" />
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="320" />
   <frame tileid="869" duration="320" />
   <frame tileid="873" duration="320" />
   <frame tileid="877" duration="320" />
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="320" />
   <frame tileid="870" duration="320" />
   <frame tileid="874" duration="320" />
   <frame tileid="878" duration="320" />
  </animation>
 </tile>
 <tile id="867">
  <animation>
   <frame tileid="867" duration="320" />
   <frame tileid="871" duration="320" />
   <frame tileid="875" duration="320" />
   <frame tileid="879" duration="320" />
  </animation>
 </tile>
 <tile id="884">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="884" duration="110" />
   <frame tileid="888" duration="110" />
   <frame tileid="892" duration="110" />
   <frame tileid="896" duration="110" />
   <frame tileid="900" duration="110" />
   <frame tileid="904" duration="110" />
   <frame tileid="908" duration="110" />
   <frame tileid="2256" duration="110" />
   <frame tileid="2260" duration="110" />
   <frame tileid="2264" duration="110" />
   <frame tileid="2268" duration="110" />
   <frame tileid="2272" duration="110" />
   <frame tileid="2276" duration="110" />
   <frame tileid="2280" duration="110" />
   <frame tileid="2284" duration="110" />
   <frame tileid="2288" duration="110" />
  </animation>
 </tile>
 <tile id="885">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="885" duration="110" />
   <frame tileid="889" duration="110" />
   <frame tileid="893" duration="110" />
   <frame tileid="897" duration="110" />
   <frame tileid="901" duration="110" />
   <frame tileid="905" duration="110" />
   <frame tileid="909" duration="110" />
   <frame tileid="2257" duration="110" />
   <frame tileid="2261" duration="110" />
   <frame tileid="2265" duration="110" />
   <frame tileid="2269" duration="110" />
   <frame tileid="2273" duration="110" />
   <frame tileid="2277" duration="110" />
   <frame tileid="2281" duration="110" />
   <frame tileid="2285" duration="110" />
   <frame tileid="2289" duration="110" />
  </animation>
 </tile>
 <tile id="886">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="886" duration="110" />
   <frame tileid="890" duration="110" />
   <frame tileid="894" duration="110" />
   <frame tileid="898" duration="110" />
   <frame tileid="902" duration="110" />
   <frame tileid="906" duration="110" />
   <frame tileid="910" duration="110" />
   <frame tileid="2258" duration="110" />
   <frame tileid="2262" duration="110" />
   <frame tileid="2266" duration="110" />
   <frame tileid="2270" duration="110" />
   <frame tileid="2274" duration="110" />
   <frame tileid="2278" duration="110" />
   <frame tileid="2282" duration="110" />
   <frame tileid="2286" duration="110" />
   <frame tileid="2290" duration="110" />
  </animation>
 </tile>
 <tile id="887">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="887" duration="110" />
   <frame tileid="891" duration="110" />
   <frame tileid="895" duration="110" />
   <frame tileid="899" duration="110" />
   <frame tileid="903" duration="110" />
   <frame tileid="907" duration="110" />
   <frame tileid="911" duration="110" />
   <frame tileid="2259" duration="110" />
   <frame tileid="2263" duration="110" />
   <frame tileid="2267" duration="110" />
   <frame tileid="2271" duration="110" />
   <frame tileid="2275" duration="110" />
   <frame tileid="2279" duration="110" />
   <frame tileid="2283" duration="110" />
   <frame tileid="2287" duration="110" />
   <frame tileid="2291" duration="110" />
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="320" />
   <frame tileid="916" duration="320" />
   <frame tileid="920" duration="320" />
   <frame tileid="924" duration="320" />
  </animation>
 </tile>
 <tile id="913">
  <animation>
   <frame tileid="913" duration="320" />
   <frame tileid="917" duration="320" />
   <frame tileid="921" duration="320" />
   <frame tileid="925" duration="320" />
  </animation>
 </tile>
 <tile id="914">
  <animation>
   <frame tileid="914" duration="320" />
   <frame tileid="918" duration="320" />
   <frame tileid="922" duration="320" />
   <frame tileid="926" duration="320" />
  </animation>
 </tile>
 <tile id="915">
  <animation>
   <frame tileid="915" duration="320" />
   <frame tileid="919" duration="320" />
   <frame tileid="923" duration="320" />
   <frame tileid="927" duration="320" />
  </animation>
 </tile>
 <tile id="932">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="932" duration="110" />
   <frame tileid="936" duration="110" />
   <frame tileid="940" duration="110" />
   <frame tileid="944" duration="110" />
   <frame tileid="948" duration="110" />
   <frame tileid="952" duration="110" />
   <frame tileid="956" duration="110" />
   <frame tileid="2304" duration="110" />
   <frame tileid="2308" duration="110" />
   <frame tileid="2312" duration="110" />
   <frame tileid="2316" duration="110" />
   <frame tileid="2320" duration="110" />
   <frame tileid="2324" duration="110" />
   <frame tileid="2328" duration="110" />
   <frame tileid="2332" duration="110" />
   <frame tileid="2336" duration="110" />
  </animation>
 </tile>
 <tile id="933">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="933" duration="110" />
   <frame tileid="937" duration="110" />
   <frame tileid="941" duration="110" />
   <frame tileid="945" duration="110" />
   <frame tileid="949" duration="110" />
   <frame tileid="953" duration="110" />
   <frame tileid="957" duration="110" />
   <frame tileid="2305" duration="110" />
   <frame tileid="2309" duration="110" />
   <frame tileid="2313" duration="110" />
   <frame tileid="2317" duration="110" />
   <frame tileid="2321" duration="110" />
   <frame tileid="2325" duration="110" />
   <frame tileid="2329" duration="110" />
   <frame tileid="2333" duration="110" />
   <frame tileid="2337" duration="110" />
  </animation>
 </tile>
 <tile id="934">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="934" duration="110" />
   <frame tileid="938" duration="110" />
   <frame tileid="942" duration="110" />
   <frame tileid="946" duration="110" />
   <frame tileid="950" duration="110" />
   <frame tileid="954" duration="110" />
   <frame tileid="958" duration="110" />
   <frame tileid="2306" duration="110" />
   <frame tileid="2310" duration="110" />
   <frame tileid="2314" duration="110" />
   <frame tileid="2318" duration="110" />
   <frame tileid="2322" duration="110" />
   <frame tileid="2326" duration="110" />
   <frame tileid="2330" duration="110" />
   <frame tileid="2334" duration="110" />
   <frame tileid="2338" duration="110" />
  </animation>
 </tile>
 <tile id="935">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="935" duration="110" />
   <frame tileid="939" duration="110" />
   <frame tileid="943" duration="110" />
   <frame tileid="947" duration="110" />
   <frame tileid="951" duration="110" />
   <frame tileid="955" duration="110" />
   <frame tileid="959" duration="110" />
   <frame tileid="2307" duration="110" />
   <frame tileid="2311" duration="110" />
   <frame tileid="2315" duration="110" />
   <frame tileid="2319" duration="110" />
   <frame tileid="2323" duration="110" />
   <frame tileid="2327" duration="110" />
   <frame tileid="2331" duration="110" />
   <frame tileid="2335" duration="110" />
   <frame tileid="2339" duration="110" />
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="960" duration="320" />
   <frame tileid="964" duration="320" />
   <frame tileid="968" duration="320" />
   <frame tileid="972" duration="320" />
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="320" />
   <frame tileid="965" duration="320" />
   <frame tileid="969" duration="320" />
   <frame tileid="973" duration="320" />
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="962" duration="320" />
   <frame tileid="966" duration="320" />
   <frame tileid="970" duration="320" />
   <frame tileid="974" duration="320" />
  </animation>
 </tile>
 <tile id="963">
  <animation>
   <frame tileid="963" duration="320" />
   <frame tileid="967" duration="320" />
   <frame tileid="971" duration="320" />
   <frame tileid="975" duration="320" />
  </animation>
 </tile>
 <tile id="980">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="980" duration="110" />
   <frame tileid="984" duration="110" />
   <frame tileid="988" duration="110" />
   <frame tileid="992" duration="110" />
   <frame tileid="996" duration="110" />
   <frame tileid="1000" duration="110" />
   <frame tileid="1004" duration="110" />
   <frame tileid="2352" duration="110" />
   <frame tileid="2356" duration="110" />
   <frame tileid="2360" duration="110" />
   <frame tileid="2364" duration="110" />
   <frame tileid="2368" duration="110" />
   <frame tileid="2372" duration="110" />
   <frame tileid="2376" duration="110" />
   <frame tileid="2380" duration="110" />
   <frame tileid="2384" duration="110" />
  </animation>
 </tile>
 <tile id="981">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="981" duration="110" />
   <frame tileid="985" duration="110" />
   <frame tileid="989" duration="110" />
   <frame tileid="993" duration="110" />
   <frame tileid="997" duration="110" />
   <frame tileid="1001" duration="110" />
   <frame tileid="1005" duration="110" />
   <frame tileid="2353" duration="110" />
   <frame tileid="2357" duration="110" />
   <frame tileid="2361" duration="110" />
   <frame tileid="2365" duration="110" />
   <frame tileid="2369" duration="110" />
   <frame tileid="2373" duration="110" />
   <frame tileid="2377" duration="110" />
   <frame tileid="2381" duration="110" />
   <frame tileid="2385" duration="110" />
  </animation>
 </tile>
 <tile id="982">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="982" duration="110" />
   <frame tileid="986" duration="110" />
   <frame tileid="990" duration="110" />
   <frame tileid="994" duration="110" />
   <frame tileid="998" duration="110" />
   <frame tileid="1002" duration="110" />
   <frame tileid="1006" duration="110" />
   <frame tileid="2354" duration="110" />
   <frame tileid="2358" duration="110" />
   <frame tileid="2362" duration="110" />
   <frame tileid="2366" duration="110" />
   <frame tileid="2370" duration="110" />
   <frame tileid="2374" duration="110" />
   <frame tileid="2378" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2386" duration="110" />
  </animation>
 </tile>
 <tile id="983">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="983" duration="110" />
   <frame tileid="987" duration="110" />
   <frame tileid="991" duration="110" />
   <frame tileid="995" duration="110" />
   <frame tileid="999" duration="110" />
   <frame tileid="1003" duration="110" />
   <frame tileid="1007" duration="110" />
   <frame tileid="2355" duration="110" />
   <frame tileid="2359" duration="110" />
   <frame tileid="2363" duration="110" />
   <frame tileid="2367" duration="110" />
   <frame tileid="2371" duration="110" />
   <frame tileid="2375" duration="110" />
   <frame tileid="2379" duration="110" />
   <frame tileid="2383" duration="110" />
   <frame tileid="2387" duration="110" />
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="320" />
   <frame tileid="1012" duration="320" />
   <frame tileid="1016" duration="320" />
   <frame tileid="1020" duration="320" />
  </animation>
 </tile>
 <tile id="1009">
  <animation>
   <frame tileid="1009" duration="320" />
   <frame tileid="1013" duration="320" />
   <frame tileid="1017" duration="320" />
   <frame tileid="1021" duration="320" />
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="320" />
   <frame tileid="1014" duration="320" />
   <frame tileid="1018" duration="320" />
   <frame tileid="1022" duration="320" />
  </animation>
 </tile>
 <tile id="1011">
  <animation>
   <frame tileid="1011" duration="320" />
   <frame tileid="1015" duration="320" />
   <frame tileid="1019" duration="320" />
   <frame tileid="1023" duration="320" />
  </animation>
 </tile>
 <tile id="1028">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1028" duration="110" />
   <frame tileid="1032" duration="110" />
   <frame tileid="1036" duration="110" />
   <frame tileid="1040" duration="110" />
   <frame tileid="1044" duration="110" />
   <frame tileid="1048" duration="110" />
   <frame tileid="1052" duration="110" />
   <frame tileid="2400" duration="110" />
   <frame tileid="2404" duration="110" />
   <frame tileid="2408" duration="110" />
   <frame tileid="2412" duration="110" />
   <frame tileid="2416" duration="110" />
   <frame tileid="2420" duration="110" />
   <frame tileid="2424" duration="110" />
   <frame tileid="2428" duration="110" />
   <frame tileid="2432" duration="110" />
  </animation>
 </tile>
 <tile id="1029">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1029" duration="110" />
   <frame tileid="1033" duration="110" />
   <frame tileid="1037" duration="110" />
   <frame tileid="1041" duration="110" />
   <frame tileid="1045" duration="110" />
   <frame tileid="1049" duration="110" />
   <frame tileid="1053" duration="110" />
   <frame tileid="2401" duration="110" />
   <frame tileid="2405" duration="110" />
   <frame tileid="2409" duration="110" />
   <frame tileid="2413" duration="110" />
   <frame tileid="2417" duration="110" />
   <frame tileid="2421" duration="110" />
   <frame tileid="2425" duration="110" />
   <frame tileid="2429" duration="110" />
   <frame tileid="2433" duration="110" />
  </animation>
 </tile>
 <tile id="1030">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1030" duration="110" />
   <frame tileid="1034" duration="110" />
   <frame tileid="1038" duration="110" />
   <frame tileid="1042" duration="110" />
   <frame tileid="1046" duration="110" />
   <frame tileid="1050" duration="110" />
   <frame tileid="1054" duration="110" />
   <frame tileid="2402" duration="110" />
   <frame tileid="2406" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2418" duration="110" />
   <frame tileid="2422" duration="110" />
   <frame tileid="2426" duration="110" />
   <frame tileid="2430" duration="110" />
   <frame tileid="2434" duration="110" />
  </animation>
 </tile>
 <tile id="1031">
  <properties>
   <property name="light" type="color" value="#14f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="1031" duration="110" />
   <frame tileid="1035" duration="110" />
   <frame tileid="1039" duration="110" />
   <frame tileid="1043" duration="110" />
   <frame tileid="1047" duration="110" />
   <frame tileid="1051" duration="110" />
   <frame tileid="1055" duration="110" />
   <frame tileid="2403" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2415" duration="110" />
   <frame tileid="2419" duration="110" />
   <frame tileid="2423" duration="110" />
   <frame tileid="2427" duration="110" />
   <frame tileid="2431" duration="110" />
   <frame tileid="2435" duration="110" />
  </animation>
 </tile>
 <tile id="1896">
  <properties>
   <property name="light" type="color" value="#28fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="1897">
  <properties>
   <property name="light" type="color" value="#28fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="1898">
  <animation>
   <frame tileid="1898" duration="110" />
   <frame tileid="1900" duration="110" />
   <frame tileid="1902" duration="110" />
   <frame tileid="1904" duration="110" />
   <frame tileid="1906" duration="110" />
   <frame tileid="1908" duration="110" />
  </animation>
 </tile>
 <tile id="1899">
  <animation>
   <frame tileid="1899" duration="110" />
   <frame tileid="1901" duration="110" />
   <frame tileid="1903" duration="110" />
   <frame tileid="1905" duration="110" />
   <frame tileid="1907" duration="110" />
   <frame tileid="1909" duration="110" />
  </animation>
 </tile>
 <tile id="1910">
  <properties>
   <property name="light" type="color" value="#58fcae3a" />
   <property name="light_radius" type="int" value="52" />
  </properties>
  <animation>
   <frame tileid="1910" duration="110" />
   <frame tileid="1912" duration="110" />
   <frame tileid="1914" duration="110" />
   <frame tileid="1916" duration="110" />
   <frame tileid="1918" duration="110" />
   <frame tileid="2112" duration="110" />
  </animation>
 </tile>
 <tile id="1911">
  <properties>
   <property name="light" type="color" value="#58fcae3a" />
   <property name="light_radius" type="int" value="52" />
  </properties>
  <animation>
   <frame tileid="1911" duration="110" />
   <frame tileid="1913" duration="110" />
   <frame tileid="1915" duration="110" />
   <frame tileid="1917" duration="110" />
   <frame tileid="1919" duration="110" />
   <frame tileid="2113" duration="110" />
  </animation>
 </tile>
 <tile id="1944">
  <properties>
   <property name="light" type="color" value="#28fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="1945">
  <properties>
   <property name="light" type="color" value="#28fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="1946">
  <animation>
   <frame tileid="1946" duration="110" />
   <frame tileid="1948" duration="110" />
   <frame tileid="1950" duration="110" />
   <frame tileid="1952" duration="110" />
   <frame tileid="1954" duration="110" />
   <frame tileid="1956" duration="110" />
  </animation>
 </tile>
 <tile id="1947">
  <animation>
   <frame tileid="1947" duration="110" />
   <frame tileid="1949" duration="110" />
   <frame tileid="1951" duration="110" />
   <frame tileid="1953" duration="110" />
   <frame tileid="1955" duration="110" />
   <frame tileid="1957" duration="110" />
  </animation>
 </tile>
 <tile id="1958">
  <properties>
   <property name="light" type="color" value="#58fcae3a" />
   <property name="light_radius" type="int" value="52" />
  </properties>
  <animation>
   <frame tileid="1958" duration="110" />
   <frame tileid="1960" duration="110" />
   <frame tileid="1962" duration="110" />
   <frame tileid="1964" duration="110" />
   <frame tileid="1966" duration="110" />
   <frame tileid="2160" duration="110" />
  </animation>
 </tile>
 <tile id="1959">
  <properties>
   <property name="light" type="color" value="#58fcae3a" />
   <property name="light_radius" type="int" value="52" />
  </properties>
  <animation>
   <frame tileid="1959" duration="110" />
   <frame tileid="1961" duration="110" />
   <frame tileid="1963" duration="110" />
   <frame tileid="1965" duration="110" />
   <frame tileid="1967" duration="110" />
   <frame tileid="2161" duration="110" />
  </animation>
 </tile>
 <tile id="1968">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="1968" duration="110" />
   <frame tileid="1971" duration="110" />
   <frame tileid="1974" duration="110" />
   <frame tileid="1977" duration="110" />
   <frame tileid="1980" duration="110" />
   <frame tileid="1983" duration="110" />
  </animation>
 </tile>
 <tile id="1969">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="1969" duration="110" />
   <frame tileid="1972" duration="110" />
   <frame tileid="1975" duration="110" />
   <frame tileid="1978" duration="110" />
   <frame tileid="1981" duration="110" />
   <frame tileid="1984" duration="110" />
  </animation>
 </tile>
 <tile id="1970">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="1970" duration="110" />
   <frame tileid="1973" duration="110" />
   <frame tileid="1976" duration="110" />
   <frame tileid="1979" duration="110" />
   <frame tileid="1982" duration="110" />
   <frame tileid="1985" duration="110" />
  </animation>
 </tile>
 <tile id="2009">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2010">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2011">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2016">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="2016" duration="110" />
   <frame tileid="2019" duration="110" />
   <frame tileid="2022" duration="110" />
   <frame tileid="2025" duration="110" />
   <frame tileid="2028" duration="110" />
   <frame tileid="2031" duration="110" />
  </animation>
 </tile>
 <tile id="2017">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="2017" duration="110" />
   <frame tileid="2020" duration="110" />
   <frame tileid="2023" duration="110" />
   <frame tileid="2026" duration="110" />
   <frame tileid="2029" duration="110" />
   <frame tileid="2032" duration="110" />
  </animation>
 </tile>
 <tile id="2018">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="2018" duration="110" />
   <frame tileid="2021" duration="110" />
   <frame tileid="2024" duration="110" />
   <frame tileid="2027" duration="110" />
   <frame tileid="2030" duration="110" />
   <frame tileid="2033" duration="110" />
  </animation>
 </tile>
 <tile id="2057">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2058">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2059">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2064">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="2064" duration="110" />
   <frame tileid="2067" duration="110" />
   <frame tileid="2070" duration="110" />
   <frame tileid="2073" duration="110" />
   <frame tileid="2076" duration="110" />
   <frame tileid="2079" duration="110" />
  </animation>
 </tile>
 <tile id="2065">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="2065" duration="110" />
   <frame tileid="2068" duration="110" />
   <frame tileid="2071" duration="110" />
   <frame tileid="2074" duration="110" />
   <frame tileid="2077" duration="110" />
   <frame tileid="2080" duration="110" />
  </animation>
 </tile>
 <tile id="2066">
  <properties>
   <property name="light" type="color" value="#40f2752b" />
   <property name="light_radius" type="int" value="64" />
  </properties>
  <animation>
   <frame tileid="2066" duration="110" />
   <frame tileid="2069" duration="110" />
   <frame tileid="2072" duration="110" />
   <frame tileid="2075" duration="110" />
   <frame tileid="2078" duration="110" />
   <frame tileid="2081" duration="110" />
  </animation>
 </tile>
 <tile id="2105">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2106">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2107">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2114">
  <animation>
   <frame tileid="2114" duration="200" />
   <frame tileid="2115" duration="200" />
   <frame tileid="2116" duration="200" />
   <frame tileid="2117" duration="200" />
  </animation>
 </tile>
 <tile id="2121">
  <animation>
   <frame tileid="2121" duration="110" />
   <frame tileid="2123" duration="110" />
   <frame tileid="2125" duration="110" />
   <frame tileid="2127" duration="110" />
   <frame tileid="2129" duration="110" />
   <frame tileid="2131" duration="110" />
  </animation>
 </tile>
 <tile id="2122">
  <animation>
   <frame tileid="2122" duration="110" />
   <frame tileid="2124" duration="110" />
   <frame tileid="2126" duration="110" />
   <frame tileid="2128" duration="110" />
   <frame tileid="2130" duration="110" />
   <frame tileid="2132" duration="110" />
  </animation>
 </tile>
 <tile id="2133">
  <properties>
   <property name="light" type="color" value="#30f2752b" />
   <property name="light_radius" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="2133" duration="110" />
   <frame tileid="2136" duration="110" />
   <frame tileid="2139" duration="110" />
   <frame tileid="2142" duration="110" />
  </animation>
 </tile>
 <tile id="2134">
  <properties>
   <property name="light" type="color" value="#30f2752b" />
   <property name="light_radius" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="2134" duration="110" />
   <frame tileid="2137" duration="110" />
   <frame tileid="2140" duration="110" />
   <frame tileid="2143" duration="110" />
  </animation>
 </tile>
 <tile id="2135">
  <properties>
   <property name="light" type="color" value="#30f2752b" />
   <property name="light_radius" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="2135" duration="110" />
   <frame tileid="2138" duration="110" />
   <frame tileid="2141" duration="110" />
   <frame tileid="2144" duration="110" />
  </animation>
 </tile>
 <tile id="2162">
  <animation>
   <frame tileid="2162" duration="200" />
   <frame tileid="2163" duration="200" />
   <frame tileid="2164" duration="200" />
   <frame tileid="2165" duration="200" />
  </animation>
 </tile>
 <tile id="2169">
  <animation>
   <frame tileid="2169" duration="110" />
   <frame tileid="2171" duration="110" />
   <frame tileid="2173" duration="110" />
   <frame tileid="2175" duration="110" />
   <frame tileid="2177" duration="110" />
   <frame tileid="2179" duration="110" />
  </animation>
 </tile>
 <tile id="2170">
  <animation>
   <frame tileid="2170" duration="110" />
   <frame tileid="2172" duration="110" />
   <frame tileid="2174" duration="110" />
   <frame tileid="2176" duration="110" />
   <frame tileid="2178" duration="110" />
   <frame tileid="2180" duration="110" />
  </animation>
 </tile>
 <tile id="2181">
  <properties>
   <property name="light" type="color" value="#30f2752b" />
   <property name="light_radius" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="2181" duration="110" />
   <frame tileid="2184" duration="110" />
   <frame tileid="2187" duration="110" />
   <frame tileid="2190" duration="110" />
  </animation>
 </tile>
 <tile id="2182">
  <properties>
   <property name="light" type="color" value="#30f2752b" />
   <property name="light_radius" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="2182" duration="110" />
   <frame tileid="2185" duration="110" />
   <frame tileid="2188" duration="110" />
   <frame tileid="2191" duration="110" />
  </animation>
 </tile>
 <tile id="2183">
  <properties>
   <property name="light" type="color" value="#30f2752b" />
   <property name="light_radius" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="2183" duration="110" />
   <frame tileid="2186" duration="110" />
   <frame tileid="2189" duration="110" />
   <frame tileid="2192" duration="110" />
  </animation>
 </tile>
 <tile id="2211">
  <properties>
   <property name="light" type="color" value="#d0f2752b" />
   <property name="light_radius" type="int" value="60" />
  </properties>
  <animation>
   <frame tileid="2211" duration="180" />
   <frame tileid="2212" duration="180" />
   <frame tileid="2213" duration="180" />
  </animation>
 </tile>
 <tile id="2625">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="2625" duration="110" />
   <frame tileid="2626" duration="110" />
   <frame tileid="2627" duration="110" />
   <frame tileid="2628" duration="110" />
   <frame tileid="2629" duration="110" />
   <frame tileid="2630" duration="110" />
  </animation>
 </tile>
 <tile id="2631">
  <animation>
   <frame tileid="2631" duration="110" />
   <frame tileid="2632" duration="110" />
   <frame tileid="2633" duration="110" />
   <frame tileid="2634" duration="110" />
   <frame tileid="2635" duration="110" />
   <frame tileid="2636" duration="110" />
  </animation>
 </tile>
 <tile id="2637">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="2637" duration="110" />
   <frame tileid="2638" duration="110" />
   <frame tileid="2639" duration="110" />
   <frame tileid="2640" duration="110" />
   <frame tileid="2641" duration="110" />
   <frame tileid="2642" duration="110" />
  </animation>
 </tile>
 <tile id="2643">
  <animation>
   <frame tileid="2643" duration="110" />
   <frame tileid="2644" duration="110" />
   <frame tileid="2645" duration="110" />
   <frame tileid="2646" duration="110" />
   <frame tileid="2647" duration="110" />
   <frame tileid="2648" duration="110" />
  </animation>
 </tile>
 <tile id="2649">
  <properties>
   <property name="light" type="color" value="#ff4fb4f0" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="2649" duration="110" />
   <frame tileid="2650" duration="110" />
   <frame tileid="2651" duration="110" />
   <frame tileid="2652" duration="110" />
   <frame tileid="2653" duration="110" />
   <frame tileid="2654" duration="110" />
  </animation>
 </tile>
 <tile id="2655">
  <properties>
   <property name="light" type="color" value="#90fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
  <animation>
   <frame tileid="2655" duration="170" />
   <frame tileid="2656" duration="170" />
   <frame tileid="2657" duration="170" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="wall tops" type="mixed" tile="1680">
   <wangcolor name="wall tops" color="#4fb4f0" tile="1680" probability="1" />
   <wangtile tileid="1682" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1684" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1686" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1688" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1690" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1692" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1694" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1696" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1698" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1700" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1702" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1704" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1706" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1708" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1710" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1712" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1714" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1716" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1718" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1720" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1722" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1724" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1726" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1776" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1778" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1780" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1782" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1784" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1786" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1788" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1790" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1792" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1794" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1796" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1798" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1800" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1802" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1804" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1806" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1808" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1810" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1812" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1814" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1816" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1818" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1820" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="lava banks" type="mixed" tile="2215">
   <wangcolor name="lava banks" color="#4fb4f0" tile="2215" probability="1" />
   <wangtile tileid="2216" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2217" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2219" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2220" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2221" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2222" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2223" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2224" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2225" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2226" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2227" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2228" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2229" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2230" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2231" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2232" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2233" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2234" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2235" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2236" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2237" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2238" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2239" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2240" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2241" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2242" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2243" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2244" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2245" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2246" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2247" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2248" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2249" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2250" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2251" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2252" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2253" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2254" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2255" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2448" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2449" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2450" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2451" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2452" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2453" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="pits" type="mixed" tile="2501">
   <wangcolor name="pits" color="#4fb4f0" tile="2501" probability="1" />
   <wangtile tileid="2502" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2503" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2504" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2505" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2506" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2507" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2508" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2509" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2510" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2511" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2512" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2513" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2514" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2515" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2516" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2517" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2518" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2519" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2520" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2521" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2522" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2523" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2524" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2525" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2526" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2527" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2528" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2529" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2530" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2531" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2532" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2533" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2534" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2535" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2536" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2537" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2538" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2539" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2540" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2541" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2542" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2543" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2544" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2545" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2546" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2547" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
