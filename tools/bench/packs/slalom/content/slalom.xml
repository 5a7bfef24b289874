<?xml version="1.0"?>
<!-- The rank sets how many bullets are fired in a step. Each bullet is always turning and always changing its speed. It
     starts a new turn and a new change of speed every 40 steps, and vanishes after 320. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>999999</times>
      <action>
        <repeat>
          <times>$rank * 1000 + 0.5</times>
          <action><fire><direction type="sequence">137.508</direction><bulletRef label="slalom"/></fire></action>
        </repeat>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <bullet label="slalom">
    <action>
      <repeat>
        <times>4</times>
        <action>
          <changeDirection><direction type="sequence">2</direction><term>40</term></changeDirection>
          <changeSpeed><speed>1.8 + $rank / 100</speed><term>40</term></changeSpeed>
          <wait>40</wait>
          <changeDirection><direction type="relative">-60</direction><term>40</term></changeDirection>
          <changeSpeed><speed>0.5</speed><term>40</term></changeSpeed>
          <wait>40</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
