<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cardtable">
    <comment>Card Table save</comment>
    <comment xml:lang="zh_CN">牌桌存档</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="cardtable"/>
    <magic priority="60">
      <match type="string" offset="0" value='{"format":"cardtable-save"'/>
    </magic>
    <glob pattern="*.cardtable"/>
  </mime-type>
  <mime-type type="application/x-pbn">
    <comment>PBN bridge deals</comment>
    <comment xml:lang="zh_CN">PBN 桥牌牌局</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="cardtable"/>
    <glob pattern="*.pbn"/>
  </mime-type>
  <mime-type type="application/x-bridge-lin">
    <comment>LIN bridge deals</comment>
    <comment xml:lang="zh_CN">LIN 桥牌牌局</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="cardtable"/>
    <glob pattern="*.lin"/>
  </mime-type>
</mime-info>
