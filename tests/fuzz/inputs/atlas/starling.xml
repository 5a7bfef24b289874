<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TextureAtlas>
<TextureAtlas imagePath="sprites.png">
  <!-- A comment. -->
  <SubTexture name="a" x="0" y="0" width="12" height="8"/>
  <SubTexture name="spin_02.png" x="16" y="4" width="6" height="10" rotated="true" pivotX="1.5" pivotY="2"/>
  <SubTexture name="spin_10.png" x="0" y="16" width="8" height="6" frameX="-2" frameY="-1" frameWidth="14" frameHeight="9"/>
  <SubTexture name="spin_3.png" x="0" y="0" width="0" height="0" frameX="0" frameY="0" frameWidth="14" frameHeight="9"/>
  <SubTexture name="0001" x="8" y="8" width="4" height="4"/>
  <SubTexture name="ship&amp;&#x41;.png" x="8" y="8" width="4" height="4"/>
</TextureAtlas>
