; What the music and the effects share: the buses, the echo and the reverb.

sr     = 44100
ksmps  = 35      ; notes start on a grid of 0.8 ms
nchnls = 2
0dbfs  = 1
seed 1729

giSaw      = 0   ; vco2 wave shapes
giPulse    = 2
giSquare   = 10
giTriangle = 12

gaLeft      init 0
gaRight     init 0
gaHallLeft  init 0
gaHallRight init 0
gaEcho      init 0
gaDuck      init 0   ; 0..1, raised by the kick; sustained parts dip under it

; Sends a stereo signal to the output, with shares for the reverb and the echo.
opcode Send, 0, aaii
  aLeft, aRight, iHall, iEcho xin
  gaLeft      += aLeft
  gaRight     += aRight
  gaHallLeft  += aLeft * iHall
  gaHallRight += aRight * iHall
  gaEcho      += (aLeft + aRight) * (iEcho / 2)
endop

; Send for a mono signal; pan runs from 0 (left) to 1 (right).
opcode Place, 0, aiii
  aIn, iPan, iHall, iEcho xin
  aLeft, aRight pan2 aIn * sqrt(2), iPan
  Send aLeft, aRight, iHall, iEcho
endop

; White noise, different for every note and the same on every build.
opcode White, a, 0
  aNoise rand 1, random:i(0.01, 0.99), 1
  xout aNoise
endop

; Rises, holds until the note ends, then releases. Lengthens the note to fit.
opcode Held, a, ii
  iAttack, iRelease xin
  iAttack = min(iAttack, p3 * 0.9)
  aEnv transeg 0, iAttack, -1, 1, p3 - iAttack, -2, 0.8, iRelease, -4, 0
  p3 += iRelease
  xout aEnv
endop

; Rises, then decays to nothing. Sets the note's length to fit.
opcode Struck, a, iii
  iAttack, iLength, iCurve xin
  aEnv transeg 0, iAttack, 0, 1, iLength - iAttack, iCurve, 0
  p3 = iLength
  xout aEnv
endop

; Band-limited oscillator that starts at a random phase.
opcode Osc, a, ki
  kHz, iShape xin
  aOut vco2 1, kHz, iShape, 0.35, random:i(0, 1)
  xout aOut
endop

; Pitch ratio of a vibrato that fades in as a note is held.
opcode Vibrato, k, i
  iDepth xin
  kDepth linseg 0, 0.18, 0, 0.35, iDepth
  xout 1 + oscili:k(kDepth, 5.3)
endop

; p4 echo time, p5 reverb feedback. Numbered so as to run after every voice.
instr 900
  aEchoRight init 0
  aFeed      = butlp:a(buthp:a(gaEcho + aEchoRight * 0.5, 300), 3800)
  aEchoLeft  delay aFeed, p4
  aEchoRight delay aEchoLeft * 0.7, p4

  aInLeft  delay buthp:a(gaHallLeft + aEchoLeft * 0.3, 220), 0.019
  aInRight delay buthp:a(gaHallRight + aEchoRight * 0.3, 220), 0.026
  aHallLeft, aHallRight reverbsc aInLeft, aInRight, p5, 7000, sr, 0.6

  ; Well below full scale, where SoX would clip; levels are set afterwards.
  outs buthp:a(gaLeft + aEchoLeft + aHallLeft, 28) / 8, \
       buthp:a(gaRight + aEchoRight + aHallRight, 28) / 8
  clear gaLeft, gaRight, gaHallLeft, gaHallRight, gaEcho, gaDuck
endin
