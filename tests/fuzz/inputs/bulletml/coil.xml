<?xml version="1.0"?>
<bulletml type="vertical">
  <action label="top1">
    <repeat><times>6 + $rank * 10</times><action>
      <fireRef label="seed"><param>37 + $rand * 3</param></fireRef>
      <wait>7</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <changeSpeed><speed>0.4</speed><term>20</term></changeSpeed>
    <wait>30</wait>
    <fire><direction type="aim">-5</direction><bullet><speed type="relative">2</speed></bullet></fire>
  </action>
  <fire label="seed">
    <direction type="sequence">$1</direction>
    <bulletRef label="coil"><param>$1 / 9</param></bulletRef>
  </fire>
  <bullet label="coil">
    <speed>1.7</speed>
    <action>
      <changeDirection><direction type="sequence">$1</direction><term>35</term></changeDirection>
      <accel><horizontal type="relative">$rand - 0.5</horizontal><vertical>1.1</vertical><term>50</term></accel>
      <wait>45</wait>
      <actionRef label="burst"/>
    </action>
  </bullet>
  <action label="burst">
    <repeat><times>3</times><action><fire><direction type="sequence">120</direction><bullet/></fire></action></repeat>
    <vanish/>
  </action>
</bulletml>
