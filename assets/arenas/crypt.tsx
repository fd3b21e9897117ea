<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="3696" columns="48">
 <image source="crypt.png" width="768" height="1232" />
 <tile id="2178">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2179">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2180">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2226">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2227">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2228">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2274">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2275">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2276">
  <properties>
   <property name="light" type="color" value="#288545b8" />
   <property name="light_radius" type="int" value="32" />
  </properties>
 </tile>
 <tile id="2406">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2406" duration="140" />
   <frame tileid="2410" duration="140" />
   <frame tileid="2414" duration="140" />
   <frame tileid="2418" duration="140" />
   <frame tileid="2422" duration="140" />
   <frame tileid="2426" duration="140" />
   <frame tileid="2430" duration="140" />
   <frame tileid="2434" duration="140" />
   <frame tileid="2438" duration="140" />
   <frame tileid="2442" duration="140" />
   <frame tileid="2832" duration="140" />
   <frame tileid="2836" duration="140" />
  </animation>
 </tile>
 <tile id="2407">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2407" duration="140" />
   <frame tileid="2411" duration="140" />
   <frame tileid="2415" duration="140" />
   <frame tileid="2419" duration="140" />
   <frame tileid="2423" duration="140" />
   <frame tileid="2427" duration="140" />
   <frame tileid="2431" duration="140" />
   <frame tileid="2435" duration="140" />
   <frame tileid="2439" duration="140" />
   <frame tileid="2443" duration="140" />
   <frame tileid="2833" duration="140" />
   <frame tileid="2837" duration="140" />
  </animation>
 </tile>
 <tile id="2408">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2408" duration="140" />
   <frame tileid="2412" duration="140" />
   <frame tileid="2416" duration="140" />
   <frame tileid="2420" duration="140" />
   <frame tileid="2424" duration="140" />
   <frame tileid="2428" duration="140" />
   <frame tileid="2432" duration="140" />
   <frame tileid="2436" duration="140" />
   <frame tileid="2440" duration="140" />
   <frame tileid="2444" duration="140" />
   <frame tileid="2834" duration="140" />
   <frame tileid="2838" duration="140" />
  </animation>
 </tile>
 <tile id="2409">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2409" duration="140" />
   <frame tileid="2413" duration="140" />
   <frame tileid="2417" duration="140" />
   <frame tileid="2421" duration="140" />
   <frame tileid="2425" duration="140" />
   <frame tileid="2429" duration="140" />
   <frame tileid="2433" duration="140" />
   <frame tileid="2437" duration="140" />
   <frame tileid="2441" duration="140" />
   <frame tileid="2445" duration="140" />
   <frame tileid="2835" duration="140" />
   <frame tileid="2839" duration="140" />
  </animation>
 </tile>
 <tile id="2454">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2454" duration="140" />
   <frame tileid="2458" duration="140" />
   <frame tileid="2462" duration="140" />
   <frame tileid="2466" duration="140" />
   <frame tileid="2470" duration="140" />
   <frame tileid="2474" duration="140" />
   <frame tileid="2478" duration="140" />
   <frame tileid="2482" duration="140" />
   <frame tileid="2486" duration="140" />
   <frame tileid="2490" duration="140" />
   <frame tileid="2880" duration="140" />
   <frame tileid="2884" duration="140" />
  </animation>
 </tile>
 <tile id="2455">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2455" duration="140" />
   <frame tileid="2459" duration="140" />
   <frame tileid="2463" duration="140" />
   <frame tileid="2467" duration="140" />
   <frame tileid="2471" duration="140" />
   <frame tileid="2475" duration="140" />
   <frame tileid="2479" duration="140" />
   <frame tileid="2483" duration="140" />
   <frame tileid="2487" duration="140" />
   <frame tileid="2491" duration="140" />
   <frame tileid="2881" duration="140" />
   <frame tileid="2885" duration="140" />
  </animation>
 </tile>
 <tile id="2456">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2456" duration="140" />
   <frame tileid="2460" duration="140" />
   <frame tileid="2464" duration="140" />
   <frame tileid="2468" duration="140" />
   <frame tileid="2472" duration="140" />
   <frame tileid="2476" duration="140" />
   <frame tileid="2480" duration="140" />
   <frame tileid="2484" duration="140" />
   <frame tileid="2488" duration="140" />
   <frame tileid="2492" duration="140" />
   <frame tileid="2882" duration="140" />
   <frame tileid="2886" duration="140" />
  </animation>
 </tile>
 <tile id="2457">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2457" duration="140" />
   <frame tileid="2461" duration="140" />
   <frame tileid="2465" duration="140" />
   <frame tileid="2469" duration="140" />
   <frame tileid="2473" duration="140" />
   <frame tileid="2477" duration="140" />
   <frame tileid="2481" duration="140" />
   <frame tileid="2485" duration="140" />
   <frame tileid="2489" duration="140" />
   <frame tileid="2493" duration="140" />
   <frame tileid="2883" duration="140" />
   <frame tileid="2887" duration="140" />
  </animation>
 </tile>
 <tile id="2502">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2502" duration="140" />
   <frame tileid="2506" duration="140" />
   <frame tileid="2510" duration="140" />
   <frame tileid="2514" duration="140" />
   <frame tileid="2518" duration="140" />
   <frame tileid="2522" duration="140" />
   <frame tileid="2526" duration="140" />
   <frame tileid="2530" duration="140" />
   <frame tileid="2534" duration="140" />
   <frame tileid="2538" duration="140" />
   <frame tileid="2928" duration="140" />
   <frame tileid="2932" duration="140" />
  </animation>
 </tile>
 <tile id="2503">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2503" duration="140" />
   <frame tileid="2507" duration="140" />
   <frame tileid="2511" duration="140" />
   <frame tileid="2515" duration="140" />
   <frame tileid="2519" duration="140" />
   <frame tileid="2523" duration="140" />
   <frame tileid="2527" duration="140" />
   <frame tileid="2531" duration="140" />
   <frame tileid="2535" duration="140" />
   <frame tileid="2539" duration="140" />
   <frame tileid="2929" duration="140" />
   <frame tileid="2933" duration="140" />
  </animation>
 </tile>
 <tile id="2504">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2504" duration="140" />
   <frame tileid="2508" duration="140" />
   <frame tileid="2512" duration="140" />
   <frame tileid="2516" duration="140" />
   <frame tileid="2520" duration="140" />
   <frame tileid="2524" duration="140" />
   <frame tileid="2528" duration="140" />
   <frame tileid="2532" duration="140" />
   <frame tileid="2536" duration="140" />
   <frame tileid="2540" duration="140" />
   <frame tileid="2930" duration="140" />
   <frame tileid="2934" duration="140" />
  </animation>
 </tile>
 <tile id="2505">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2505" duration="140" />
   <frame tileid="2509" duration="140" />
   <frame tileid="2513" duration="140" />
   <frame tileid="2517" duration="140" />
   <frame tileid="2521" duration="140" />
   <frame tileid="2525" duration="140" />
   <frame tileid="2529" duration="140" />
   <frame tileid="2533" duration="140" />
   <frame tileid="2537" duration="140" />
   <frame tileid="2541" duration="140" />
   <frame tileid="2931" duration="140" />
   <frame tileid="2935" duration="140" />
  </animation>
 </tile>
 <tile id="2550">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2550" duration="140" />
   <frame tileid="2554" duration="140" />
   <frame tileid="2558" duration="140" />
   <frame tileid="2562" duration="140" />
   <frame tileid="2566" duration="140" />
   <frame tileid="2570" duration="140" />
   <frame tileid="2574" duration="140" />
   <frame tileid="2578" duration="140" />
   <frame tileid="2582" duration="140" />
   <frame tileid="2586" duration="140" />
   <frame tileid="2976" duration="140" />
   <frame tileid="2980" duration="140" />
  </animation>
 </tile>
 <tile id="2551">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2551" duration="140" />
   <frame tileid="2555" duration="140" />
   <frame tileid="2559" duration="140" />
   <frame tileid="2563" duration="140" />
   <frame tileid="2567" duration="140" />
   <frame tileid="2571" duration="140" />
   <frame tileid="2575" duration="140" />
   <frame tileid="2579" duration="140" />
   <frame tileid="2583" duration="140" />
   <frame tileid="2587" duration="140" />
   <frame tileid="2977" duration="140" />
   <frame tileid="2981" duration="140" />
  </animation>
 </tile>
 <tile id="2552">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2552" duration="140" />
   <frame tileid="2556" duration="140" />
   <frame tileid="2560" duration="140" />
   <frame tileid="2564" duration="140" />
   <frame tileid="2568" duration="140" />
   <frame tileid="2572" duration="140" />
   <frame tileid="2576" duration="140" />
   <frame tileid="2580" duration="140" />
   <frame tileid="2584" duration="140" />
   <frame tileid="2588" duration="140" />
   <frame tileid="2978" duration="140" />
   <frame tileid="2982" duration="140" />
  </animation>
 </tile>
 <tile id="2553">
  <properties>
   <property name="light" type="color" value="#24f2752b" />
   <property name="light_radius" type="int" value="36" />
  </properties>
  <animation>
   <frame tileid="2553" duration="140" />
   <frame tileid="2557" duration="140" />
   <frame tileid="2561" duration="140" />
   <frame tileid="2565" duration="140" />
   <frame tileid="2569" duration="140" />
   <frame tileid="2573" duration="140" />
   <frame tileid="2577" duration="140" />
   <frame tileid="2581" duration="140" />
   <frame tileid="2585" duration="140" />
   <frame tileid="2589" duration="140" />
   <frame tileid="2979" duration="140" />
   <frame tileid="2983" duration="140" />
  </animation>
 </tile>
 <tile id="3606">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3606" duration="110" />
   <frame tileid="3607" duration="110" />
   <frame tileid="3608" duration="110" />
   <frame tileid="3609" duration="110" />
   <frame tileid="3610" duration="110" />
   <frame tileid="3611" duration="110" />
  </animation>
 </tile>
 <tile id="3612">
  <animation>
   <frame tileid="3612" duration="110" />
   <frame tileid="3613" duration="110" />
   <frame tileid="3614" duration="110" />
   <frame tileid="3615" duration="110" />
   <frame tileid="3616" duration="110" />
   <frame tileid="3617" duration="110" />
  </animation>
 </tile>
 <tile id="3618">
  <properties>
   <property name="light" type="color" value="#fffcae3a" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3618" duration="110" />
   <frame tileid="3619" duration="110" />
   <frame tileid="3620" duration="110" />
   <frame tileid="3621" duration="110" />
   <frame tileid="3622" duration="110" />
   <frame tileid="3623" duration="110" />
  </animation>
 </tile>
 <tile id="3624">
  <animation>
   <frame tileid="3624" duration="110" />
   <frame tileid="3625" duration="110" />
   <frame tileid="3626" duration="110" />
   <frame tileid="3627" duration="110" />
   <frame tileid="3628" duration="110" />
   <frame tileid="3629" duration="110" />
  </animation>
 </tile>
 <tile id="3630">
  <properties>
   <property name="light" type="color" value="#ff4fb4f0" />
   <property name="light_radius" type="int" value="72" />
  </properties>
  <animation>
   <frame tileid="3630" duration="110" />
   <frame tileid="3631" duration="110" />
   <frame tileid="3632" duration="110" />
   <frame tileid="3633" duration="110" />
   <frame tileid="3634" duration="110" />
   <frame tileid="3635" duration="110" />
  </animation>
 </tile>
 <tile id="3636">
  <properties>
   <property name="light" type="color" value="#90fcae3a" />
   <property name="light_radius" type="int" value="32" />
  </properties>
  <animation>
   <frame tileid="3636" duration="170" />
   <frame tileid="3637" duration="170" />
   <frame tileid="3638" duration="170" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="wall tops" type="mixed" tile="2309">
   <wangcolor name="wall tops" color="#4fb4f0" tile="2309" probability="1" />
   <wangtile tileid="2311" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2313" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2317" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2319" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2321" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2323" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2325" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2327" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2329" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2331" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2333" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2335" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2337" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2339" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2341" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2343" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2345" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2347" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2349" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2640" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2642" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2644" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2646" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2648" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2650" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2652" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2654" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2656" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2658" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2660" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2662" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2664" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2666" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2668" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2670" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2672" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2674" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2676" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2678" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2680" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2682" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2684" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2686" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2736" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2738" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="lava banks" type="mixed" tile="2740">
   <wangcolor name="lava banks" color="#4fb4f0" tile="2740" probability="1" />
   <wangtile tileid="2742" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2744" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2746" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2748" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2750" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2752" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2754" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2756" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2758" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2760" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2762" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2764" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2766" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2768" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2770" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2772" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2774" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2776" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2778" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2780" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2782" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="3024" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="3026" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="3028" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="3030" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="3032" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="3034" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="3036" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="3038" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="3040" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="3042" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="3044" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="3046" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="3048" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="3050" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="3052" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="3054" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="3056" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="3058" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="3060" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="3062" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="3064" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3066" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3068" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="3070" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="3120" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="pits" type="mixed" tile="2622">
   <wangcolor name="pits" color="#4fb4f0" tile="2622" probability="1" />
   <wangtile tileid="2624" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2626" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2628" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2630" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2632" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2634" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2636" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2638" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="3504" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="3506" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="3508" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="3510" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="3512" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="3514" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="3516" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="3518" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="3520" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="3522" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="3524" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="3526" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="3528" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="3530" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="3532" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="3534" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="3536" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="3538" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="3540" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="3542" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="3544" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="3546" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="3548" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="3550" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="3552" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="3554" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="3556" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="3558" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="3560" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="3562" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="3564" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="3566" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="3568" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="3570" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3572" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3574" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="3576" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="3578" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="1776">
   <wangcolor name="carpet" color="#4fb4f0" tile="1776" probability="1" />
   <wangtile tileid="1778" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1780" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1782" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1784" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1786" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1788" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1790" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1792" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1794" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1796" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1798" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1800" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1802" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1804" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1806" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1808" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1810" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1812" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1814" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1816" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1818" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1820" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1822" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1872" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1874" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1876" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1878" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1880" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1882" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1884" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1886" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1888" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1890" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1892" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1894" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1896" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1898" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1900" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1902" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1904" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1906" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1908" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1910" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1912" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1914" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1916" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
