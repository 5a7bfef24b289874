<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<bulletml type="horizontal">
<action label="top"><actionRef label="a"><param>2</param><param>-(3-$rank)*9</param></actionRef></action>
<action label="a"><fire><speed type="sequence">.5</speed><direction type="absolute">$2</direction>
<bullet><direction type="sequence">0</direction><action><wait>$1</wait></action><actionRef label="a"><param>$1+1</param><param>$2/2</param></actionRef></bullet></fire>
<accel><vertical type="sequence">0.1</vertical><term>$rand*9</term></accel><changeSpeed><speed type="relative">1</speed><term>0</term></changeSpeed>
<changeDirection><direction>180</direction><term>3</term></changeDirection><wait>0</wait><actionRef label="top"/></action>
</bulletml>
