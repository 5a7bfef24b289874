<?xml version="1.0"?>
<!-- Each bullet is always turning and always changing its speed. It starts a new turn and a new change of speed every
     $rank * 100 steps, and vanishes after about 360. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>999999</times>
      <action>
        <repeat>
          <times>10</times>
          <action>
            <fire><direction type="sequence">137.508</direction><bulletRef label="slalom"><param>$rank * 100</param></bulletRef></fire>
          </action>
        </repeat>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <bullet label="slalom">
    <action>
      <repeat>
        <times>361 / (2 * $1)</times>
        <action>
          <changeDirection><direction type="sequence">1.5</direction><term>$1</term></changeDirection>
          <changeSpeed><speed>1.8</speed><term>$1</term></changeSpeed>
          <wait>$1</wait>
          <changeDirection><direction type="relative">-$1</direction><term>$1</term></changeDirection>
          <changeSpeed><speed>0.5</speed><term>$1</term></changeSpeed>
          <wait>$1</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
