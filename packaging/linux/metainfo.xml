<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain or home page and states no licence, so this file names none. -->
<component type="desktop-application">
  <id>local.cardtable.cardtable</id>
  <name>Card Table</name>
  <name xml:lang="zh_CN">牌桌</name>
  <summary>Deal and print hands, and play card games</summary>
  <summary xml:lang="zh_CN">发牌、打印手牌、玩纸牌游戏</summary>
  <description>
    <p>Card Table shuffles and deals any pack, at random or to order, and prints hands, slips and bridge hand records. It opens PBN and LIN files, and the BRI, DGE, DUP and DLM files of dealing machines.</p>
    <p xml:lang="zh_CN">牌桌可以洗任意一副牌，随机或按条件发牌，并打印手牌、纸条和桥牌牌型记录。它能打开 PBN 和 LIN 文件，以及发牌机的 BRI、DGE、DUP 和 DLM 文件。</p>
    <p>You can also play bridge, Hearts, Dou Dizhu, Guandan and the matching game at three levels, or blackjack with a coach that works out the exact value of each move.</p>
    <p xml:lang="zh_CN">还可以玩桥牌、红心大战、斗地主、掼蛋、接龙和21点；21点的教练会算出每一步的精确期望值。</p>
  </description>
  <launchable type="desktop-id">cardtable.desktop</launchable>
  <icon type="stock">cardtable</icon>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>cardtable</binary>
    <mediatype>application/x-cardtable</mediatype>
    <mediatype>application/x-pbn</mediatype>
    <mediatype>application/x-bridge-lin</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <!-- Blackjack is played for chips that are worth nothing. -->
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
