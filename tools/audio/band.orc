; The musical instruments. All take p4 amplitude and p5 MIDI note number.
; The kick comes first: instruments run in order and later ones read gaDuck.

instr kick
  aEnv   Struck 0.001, 0.3, -4
  aHz    transeg 190, 0.11, -6, 52
  aBody  = tanh(poscil:a(aEnv, aHz) * 1.8)
  aClick = butbp:a(White(), 3000, 3000) * expon:a(0.5, 0.02, 0.005)
  aDip   transeg 0, 0.006, 0, 1, 0.24, -1.5, 0
  gaDuck = aDip
  Place (aBody + aClick * aEnv) * p4, 0.5, 0.01, 0
endin

instr snare
  aEnv   Struck 0.001, 0.3, -4.5
  aHz    transeg 270, 0.05, -4, 185
  aShell poscil expon:a(0.9, 0.16, 0.01), aHz
  aWires = butlp:a(buthp:a(White(), 900), 7500)
  Place tanh((aShell + aWires * 1.3) * aEnv * 1.5) * p4, 0.5, 0.3, 0
endin

instr tom
  aEnv  Struck 0.001, 0.38, -4.5
  iHz   = cpsmidinn(p5)
  aHz   transeg iHz * 1.7, 0.3, -6, iHz * 0.9
  aSkin = butbp:a(White(), 1800, 2000) * expon:a(0.7, 0.06, 0.01)
  Place tanh((poscil:a(1, aHz) + aSkin) * aEnv * 1.5) * p4, \
        limit(0.5 + (48 - p5) / 30, 0.2, 0.8), 0.3, 0
endin

; Noise and clashing square waves: the stuff of all three cymbals.
opcode Bronze, a, i
  iLowest xin
  aRing = Osc(317, giSquare) + Osc(463, giSquare) + Osc(587, giSquare) + Osc(821, giSquare)
  aMix  = White() + aRing * 0.3
  xout butlp:a(buthp:a(buthp:a(aMix, iLowest), iLowest), 12000)
endop

instr hat
  aEnv Struck 0.001, 0.075, -5
  Place Bronze(6000) * aEnv * p4, 0.62, 0.06, 0
endin

instr openhat
  aEnv Struck 0.002, 0.24, -3.5
  Place Bronze(5500) * aEnv * p4, 0.4, 0.1, 0
endin

instr crash
  aEnv Struck 0.002, 2.4, -5
  Send Bronze(3000) * aEnv * p4, Bronze(3000) * aEnv * p4, 0.25, 0
endin

; Noise that swells into the next section.
instr riser
  aEnv transeg 0, p3 - 0.03, 2.5, 1, 0.03, 0, 0
  kHz  expon 400, p3, 6000
  aLeft  butbp White(), kHz, kHz * 0.6
  aRight butbp White(), kHz, kHz * 0.6
  Send aLeft * aEnv * p4, aRight * aEnv * p4, 0.5, 0
endin

; Plucked saw over a sine, so that it carries on small and large speakers.
instr bass
  iHz  = cpsmidinn(p5)
  p3   *= 0.85
  aEnv Held 0.003, 0.035
  kCut transeg 2000, 0.22, -4, 380
  aSaw vco2 1, iHz, giSaw
  aTop zdf_2pole buthp:a(aSaw, iHz * 1.6), kCut, 1.4
  aOut = tanh(aTop * 1.6) * 0.8 + poscil:a(0.65, iHz)
  Place aOut * aEnv * (1 - gaDuck * 0.55) * p4, 0.5, 0, 0
endin

; Round bass for long notes.
instr sub
  iHz  = cpsmidinn(p5)
  aEnv Held 0.02, 0.12
  aOut = poscil:a(0.8, iHz) + poscil:a(0.35, iHz * 2) + poscil:a(0.16, iHz * 3) \
       + poscil:a(0.07, iHz * 4)
  Place aOut * aEnv * (1 - gaDuck * 0.4) * p4, 0.5, 0.02, 0
endin

; An overdriven root and fifth; played twice, once for each side.
opcode PowerChord, a, ik
  iHz, kCut xin
  aRaw   = Osc(iHz, giSaw) + Osc(iHz * 1.4993, giSaw) * 0.7 + Osc(iHz * 2.003, giPulse) * 0.4
  aDrive = tanh(butlp:a(aRaw, kCut) * 4)
  xout butlp:a(buthp:a(aDrive, 130), 3400)
endop

instr growl
  iHz  = cpsmidinn(p5)
  p3   *= 0.85
  aEnv Held 0.004, 0.05
  kCut transeg 2800, 0.2, -3, 900
  aEnv *= (1 - gaDuck * 0.3) * p4
  Send PowerChord(iHz * 0.997, kCut) * aEnv, PowerChord(iHz * 1.003, kCut) * aEnv, 0.08, 0
endin

instr pad
  iHz    = cpsmidinn(p5)
  kCut   linseg 1100, p3 * 0.6, 2600, p3 * 0.4 + 0.6, 1300
  aEnv   Held 0.22, 0.6
  aMid   = Osc(iHz, giSaw)
  aLeft  = aMid + Osc(iHz * cent(-9), giSaw) + Osc(iHz * 2 * cent(5), giSaw) * 0.35
  aRight = aMid + Osc(iHz * cent(8), giSaw) + Osc(iHz * 2 * cent(-6), giSaw) * 0.35
  aEnv   *= (1 - gaDuck * 0.6) * p4 * 0.3
  Send butlp:a(aLeft, kCut) * aEnv, butlp:a(aRight, kCut) * aEnv, 0.4, 0
endin

instr brass
  iHz    = cpsmidinn(p5)
  p3     *= 0.9
  aEnv   Held 0.012, 0.14
  kCut   transeg 700, 0.04, -2, 3800, 0.5, -3, 1600
  aMid   = Osc(iHz, giSaw)
  aLeft  zdf_2pole aMid + Osc(iHz * cent(-8), giSaw) * 0.6, kCut, 0.9
  aRight zdf_2pole aMid + Osc(iHz * cent(7), giSaw) * 0.6, kCut, 0.9
  aEnv   *= p4 * 0.5
  Send aLeft * aEnv, aRight * aEnv, 0.3, 0.1
endin

instr pluck
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.002, 0.18 + p3, -4.5
  ; The filter opens and closes over the piece, so arpeggios do not stand still.
  kCut transeg 4200 + 1400 * sin(p2 * 0.44), 0.2, -4, iHz * 1.5
  aOut zdf_2pole Osc(iHz, giPulse) * 0.7 + Osc(iHz * cent(6), giSaw) * 0.5, kCut, 1.3
  Place aOut * aEnv * (1 - gaDuck * 0.3) * p4, 0.5 + 0.28 * sin(p2 * 5.1), 0.2, 0.4
endin

instr bell
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.002, 1.1 + p3, -5
  aBend poscil expon:a(iHz * 2.2, 0.8, iHz * 0.3), iHz * 2
  aTine poscil expon:a(0.2, 0.25, 0.004), iHz * 5.02
  aOut  = poscil:a(0.8, iHz + aBend) + poscil:a(0.3, iHz * cent(5)) + aTine
  Place aOut * aEnv * p4, limit(0.5 + (p5 - 78) / 60, 0.25, 0.75), 0.45, 0.35
endin

; The bright melody voice.
instr lead
  iHz    = cpsmidinn(p5)
  p3     *= 0.94
  aEnv   Held 0.008, 0.11
  kHz    = iHz * Vibrato(0.008) * transeg:k(0.982, 0.05, -3, 1)
  kCut   transeg 2000, 0.025, 0, 5200, 0.5, -3, 2900
  aCore  = Osc(kHz, giPulse) * 0.6 + Osc(kHz / 2, giTriangle) * 0.22
  aLeft  zdf_2pole aCore + Osc(kHz * cent(-8), giSaw) * 0.45, kCut, 0.9
  aRight zdf_2pole aCore + Osc(kHz * cent(7), giSaw) * 0.45, kCut, 0.9
  Send aLeft * aEnv * p4, aRight * aEnv * p4, 0.25, 0.28
endin

; The soft melody voice.
instr flute
  iHz     = cpsmidinn(p5)
  p3      *= 0.95
  aEnv    Held 0.04, 0.2
  kHz     = iHz * Vibrato(0.007)
  aBreath = butbp:a(White(), iHz * 3, iHz) * expon:a(0.3, 0.3, 0.1)
  aOut    = Osc(kHz, giTriangle) + butlp:a(Osc(kHz * cent(4), giSaw), 2800) * 0.35 + aBreath
  Place aOut * aEnv * p4, 0.46, 0.38, 0.3
endin

; Wood, skin and breath.

instr shaker
  aEnv Struck 0.012, 0.09, -4
  Place butbp:a(White(), 6500, 4000) * aEnv * p4, 0.68, 0.1, 0
endin

instr rim
  aEnv  Struck 0.001, 0.13, -7
  aWood = poscil:a(0.7, 410) + poscil:a(0.5, 1130) + butbp:a(White(), 2200, 2500) * 2
  Place tanh(aWood * aEnv * 1.5) * p4, 0.45, 0.3, 0
endin

instr conga
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.001, 0.22, -5
  aHz   transeg iHz * 1.25, 0.04, -4, iHz
  aSlap = butbp:a(White(), 1500, 1500) * expon:a(1.2, 0.03, 0.01)
  Place (poscil:a(1, aHz) + poscil:a(aEnv * 0.35, aHz * 1.59) + aSlap) * aEnv * p4, 0.3, 0.15, 0
endin

; A drop of water, which bends up to its note.
instr drip
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.003, 0.12, -3
  Place poscil:a(aEnv * p4, transeg:a(iHz * 0.5, 0.06, -3, iHz)), random:i(0.1, 0.9), 0.4, 0.5
endin

; A bass whose resonant filter opens and shuts on every note.
instr squelch
  iHz  = cpsmidinn(p5)
  p3   *= 0.88
  aEnv Held 0.005, 0.04
  kHz  = iHz * transeg:k(0.95, 0.05, -3, 1)
  kCut transeg 220, 0.055, -1, 1100, 0.22, -3, 280
  aTop zdf_2pole buthp:a(vco2:a(1, kHz, giSaw), iHz * 1.6), kCut, 4
  Place (tanh(aTop * 1.3) * 0.6 + poscil:a(0.75, kHz)) * aEnv * (1 - gaDuck * 0.4) * p4, 0.5, 0, 0
endin

instr marimba
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.002, 0.55, -5
  aBar = poscil:a(1, iHz) + poscil:a(expon:a(0.55, 0.15, 0.02), iHz * 4) \
       + poscil:a(expon:a(0.2, 0.04, 0.004), iHz * 9.2)
  Place aBar * aEnv * p4, limit(0.5 + (p5 - 66) / 45, 0.2, 0.8), 0.22, 0.12
endin

; A pad that breathes in and out.
instr hum
  iHz    = cpsmidinn(p5)
  kCut   transeg 450, p3 * 0.55, 1, 1500, p3 * 0.45 + 0.3, -2, 450
  aEnv   Held 0.3, 0.3
  aLeft  zdf_2pole Osc(iHz * cent(-7), giPulse), kCut, 2.5
  aRight zdf_2pole Osc(iHz * cent(7), giPulse), kCut * 1.15, 2.5
  aEnv   *= (1 - gaDuck * 0.4) * p4 * 0.3
  Send aLeft * aEnv, aRight * aEnv, 0.35, 0
endin

; A hollow melody voice that slides up to each note.
instr reed
  iHz  = cpsmidinn(p5)
  p3   *= 0.92
  aEnv Held 0.02, 0.09
  kHz  = iHz * Vibrato(0.012) * transeg:k(0.945, 0.08, -4, 1)
  kCut transeg iHz * 1.4, 0.09, -2, iHz * 2 + 1900, 0.5, -2, iHz * 2 + 700
  aRaw = Osc(kHz, giSquare) * 0.6 + Osc(kHz * cent(3), giSaw) * 0.3 + White() * 0.1
  Place zdf_2pole:a(aRaw, kCut, 2.2) * aEnv * p4, 0.52, 0.22, 0.2
endin

; Glass and ice.

instr clap
  aEnv transeg 0, 0.001, 0, 1, 0.009, -3, 0.1, 0.001, 0, 1, 0.01, -3, 0.1, 0.001, 0, 1, 0.22, -6, 0
  p3   = 0.25
  Send butbp:a(White(), 1700, 2400) * aEnv * p4 * 2.5, butbp:a(White(), 1900, 2400) * aEnv * p4 * 2.5, 0.4, 0
endin

; A hard, frequency-modulated bass.
instr steel
  iHz   = cpsmidinn(p5)
  p3    *= 0.8
  aEnv  Held 0.002, 0.03
  aBend = poscil:a(transeg:a(iHz * 4, 0.2, -3, iHz * 1.2), iHz) + poscil:a(expon:a(iHz * 7, 0.08, iHz), iHz * 7)
  aTop  buthp poscil:a(0.7, iHz * 2 + aBend), iHz * 1.6
  Place (aTop + poscil:a(0.7, iHz)) * aEnv * (1 - gaDuck * 0.6) * p4, 0.5, 0, 0
endin

instr crystal
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.001, 0.32, -5
  aBend poscil expon:a(iHz * (2.4 + sin(p2 * 0.48)), 0.15, iHz * 0.3), iHz * 3
  Place poscil:a(aEnv * p4, iHz + aBend), 0.5 + 0.38 * sin(p2 * 7.3), 0.35, 0.45
endin

; Rubbed glasses: sines that beat slowly.
instr frost
  iHz    = cpsmidinn(p5)
  aEnv   Held 0.25, 0.4
  aLeft  = poscil:a(1, iHz - 0.8) + poscil:a(0.4, iHz * 2 + 1.3) + poscil:a(0.15, iHz * 4 - 2)
  aRight = poscil:a(1, iHz + 0.8) + poscil:a(0.4, iHz * 2 - 1.1) + poscil:a(0.15, iHz * 6 + 2)
  aEnv   *= (1 - gaDuck * 0.7) * p4 * 0.3
  Send aLeft * aEnv, aRight * aEnv, 0.5, 0
endin

; A bell that sustains, for melodies.
instr icicle
  iHz   = cpsmidinn(p5)
  p3    *= 0.92
  aEnv  Held 0.003, 0.22
  kHz   = iHz * Vibrato(0.004)
  aBend poscil transeg:a(iHz * 3, 0.3, -4, iHz * 1.3), kHz * 2
  aCore = poscil:a(0.7, kHz + aBend) + poscil:a(expon:a(0.3, 0.2, 0.01), iHz * 5.4)
  Send (aCore + poscil:a(0.25, kHz * cent(-7))) * aEnv * p4, \
       (aCore + poscil:a(0.25, kHz * cent(7))) * aEnv * p4, 0.35, 0.3
endin

; The cathedral and the orchestra.

instr taiko
  aEnv  Struck 0.002, 0.6, -5
  aHz   transeg 150, 0.12, -5, 73
  aSkin = butlp:a(White(), 900) * expon:a(3, 0.15, 0.05)
  Place tanh((poscil:a(1, aHz) + poscil:a(aEnv * 0.5, aHz * 1.5) + aSkin) * aEnv * 1.6) * p4, 0.45, 0.45, 0
endin

instr anvil
  aEnv  Struck 0.001, 0.45, -7
  aRing = poscil:a(0.4, 1175) + poscil:a(0.35, 1763) + poscil:a(0.3, 3130) + poscil:a(0.2, 4610)
  Place (aRing + Bronze(2000) * aEnv) * aEnv * p4, 0.62, 0.4, 0
endin

; A church bell. Its partials include a minor third, so it suits minor chords.
instr knell
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.002, 4, -5
  aLow  = poscil:a(0.4, iHz * 0.5) + poscil:a(0.5, iHz) + poscil:a(0.2, iHz + 1.1) + poscil:a(0.35, iHz * 1.19)
  aHigh = poscil:a(0.7, iHz * 2) + poscil:a(0.4, iHz * 3.01) + poscil:a(0.3, iHz * 4.07) + poscil:a(0.2, iHz * 5.4)
  Place (aLow + aHigh * aEnv) * aEnv * p4, 0.38, 0.5, 0
endin

; A chorus of pipes: unison, octaves and fifths.
giPipes ftgen 0, 0, 8192, 10, 1, 0.7, 0.4, 0.45, 0.08, 0.25, 0, 0.22, 0, 0.05, 0, 0.08

instr organ
  iHz    = cpsmidinn(p5)
  p3     *= 0.95
  aEnv   Held 0.02, 0.1
  aCore  = poscil:a(0.7, iHz, giPipes) + butbp:a(White(), iHz * 4, iHz) * expon:a(0.6, 0.06, 0.03)
  aLeft  = aCore + poscil:a(0.35, iHz * cent(-5), giPipes, random:i(0, 1))
  aRight = aCore + poscil:a(0.35, iHz * cent(5), giPipes, random:i(0, 1))
  Send aLeft * aEnv * p4, aRight * aEnv * p4, 0.5, 0
endin

; Two unsteady voices through the formants of "ah".
opcode Singers, a, i
  iHz   xin
  kOne  = iHz * (1 + oscili:k(0.007, random:i(4.6, 5.2), -1, random:i(0, 1)))
  kTwo  = iHz * cent(random:i(-9, 9)) * (1 + oscili:k(0.006, random:i(5.3, 6), -1, random:i(0, 1)))
  aCord = Osc(kOne, giSaw) + Osc(kTwo, giSaw) + White() * 0.2
  xout butbp:a(aCord, 700, 260) + butbp:a(aCord, 1120, 240) * 0.7 + butbp:a(aCord, 2800, 400) * 0.6 \
       + butlp:a(aCord, 450) * 0.25
endop

instr choir
  iHz  = cpsmidinn(p5)
  aEnv Held 0.16, 0.35
  aEnv *= (1 - gaDuck * 0.25) * p4
  Send Singers(iHz) * aEnv, Singers(iHz) * aEnv, 0.6, 0
endin

instr horn
  iHz  = cpsmidinn(p5)
  p3   *= 0.93
  aEnv Held 0.035, 0.15
  kHz  = iHz * Vibrato(0.004) * transeg:k(0.98, 0.06, -3, 1)
  kCut transeg iHz * 1.2, 0.09, -2, iHz * 3 + 900, 0.8, -2, iHz * 2.5 + 500
  aRaw = Osc(kHz, giSaw) + Osc(kHz * cent(6), giSaw) * 0.4
  Place zdf_2pole:a(aRaw, kCut, 0.9) * aEnv * p4, 0.44, 0.4, 0.05
endin

; Short strokes of a string section.
instr strings
  iHz    = cpsmidinn(p5)
  p3     *= 0.75
  aEnv   Held 0.012, 0.08
  aLeft  = Osc(iHz * cent(-11), giSaw) + Osc(iHz * cent(4), giSaw)
  aRight = Osc(iHz * cent(10), giSaw) + Osc(iHz * cent(-3), giSaw)
  aEnv   *= (1 - gaDuck * 0.3) * p4 * 0.5
  Send butlp:a(aLeft, 4200) * aEnv, butlp:a(aRight, 4200) * aEnv, 0.3, 0
endin

; Scrap metal and springs.

; A wire that is plucked sharp and settles.
instr twang
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.002, 0.22 + p3, -3
  kHz  = iHz * transeg:k(1.025, 0.04, -3, 1)
  kCut transeg iHz * 9, 0.16, -4, iHz * 2.4
  aRaw = vco2:a(0.7, kHz, giPulse, 0.22) + Osc(kHz, giTriangle) * 0.7
  Place zdf_2pole:a(aRaw, min:k(kCut, 9000), 1.8) * aEnv * p4, 0.47, 0.14, 0.16
endin

; A square wave that hops up to each note.
instr chip
  iHz  = cpsmidinn(p5)
  p3   *= 0.78
  aEnv Held 0.003, 0.04
  kHz  = iHz * Vibrato(0.01) * transeg:k(0.89, 0.03, -3, 1)
  Place butlp:a(Osc(kHz, giSquare), 4200) * aEnv * p4 * 0.7, 0.55, 0.14, 0.2
endin

; A short, rubbery bass.
instr rubber
  iHz   = cpsmidinn(p5)
  p3    *= 0.7
  aEnv  Held 0.003, 0.04
  aHz   transeg iHz * 1.12, 0.035, -3, iHz
  aBend poscil transeg:a(iHz * 7, 0.14, -4, iHz * 1.4), aHz * 2
  Place (poscil:a(0.55, aHz + aBend) + poscil:a(0.55, aHz)) * aEnv * (1 - gaDuck * 0.4) * p4, 0.5, 0, 0
endin

; A steel drum.
instr barrel
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.004, 0.3 + p3, -4.5
  aTop = poscil:a(transeg:a(0.2, 0.03, -2, 0.7), iHz * 2.004) + poscil:a(aEnv * 0.4, iHz * 3.01) \
       + poscil:a(expon:a(0.25, 0.08, 0.01), iHz * 4.2)
  Place (poscil:a(0.8, iHz) + aTop * aEnv) * aEnv * p4, limit(0.5 + (p5 - 68) / 40, 0.25, 0.75), 0.25, 0.15
endin

instr tin
  aEnv Struck 0.001, 0.1, -6
  aCan = poscil:a(0.6, 587) + poscil:a(0.5, 871) + poscil:a(0.3, 1930) + butbp:a(White(), 3000, 2000)
  Place aCan * aEnv * p4, 0.3, 0.15, 0
endin

; The smithy.

; A tuned anvil, with the partials of a free bar.
instr ingot
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.001, 0.7, -6
  aRing = poscil:a(0.6, iHz) + poscil:a(0.25, iHz + 4) + poscil:a(aEnv * 0.55, iHz * 2.76) \
        + poscil:a(aEnv * aEnv * 0.4, iHz * 5.4)
  aBlow = butbp:a(White(), 3500, 3000) * expon:a(1.6, 0.02, 0.02)
  Place (aRing + aBlow) * aEnv * p4, limit(0.5 + (p5 - 80) / 30, 0.25, 0.75), 0.3, 0.08
endin

instr bellows
  aEnv transeg 0, p3 * 0.75, 1.5, 1, p3 * 0.25, -2, 0
  kHz  transeg 300, p3 * 0.75, 1, 1100, p3 * 0.25, -2, 500
  Place butlp:a(butbp:a(White(), kHz, kHz), 2500) * aEnv * p4 * 4, 0.4, 0.2, 0
endin

; Pairs of hammered strings.
instr dulcimer
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.001, 0.55, -5
  kCut transeg 5500, 0.25, -5, iHz * 3
  aRaw = Osc(iHz * cent(-3), giSaw) + Osc(iHz * cent(4), giPulse) * 0.6
  Place butlp:a(aRaw, kCut) * aEnv * p4, 0.66, 0.25, 0.1
endin

; A nasal double reed.
instr shawm
  iHz  = cpsmidinn(p5)
  p3   *= 0.96
  aEnv Held 0.015, 0.06
  aRaw vco2 1, iHz * Vibrato(0.009), giPulse, 0.17
  aOut = butbp:a(aRaw, 1300, 900) + butbp:a(aRaw, 2900, 900) * 0.6 + butlp:a(aRaw, 900) * 0.6
  Place aOut * aEnv * p4, 0.5, 0.3, 0.12
endin

instr timpani
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.002, 1, -5
  aHz   transeg iHz * 1.06, 0.12, -4, iHz
  aHead = poscil:a(0.8, aHz) + poscil:a(0.5, aHz * 1.5) + poscil:a(aEnv * 0.4, aHz * 1.99) \
        + poscil:a(aEnv * 0.25, aHz * 2.44)
  aFelt = butlp:a(White(), 1100) * expon:a(2.5, 0.06, 0.03)
  Place tanh((aHead + aFelt) * aEnv) * p4, 0.55, 0.35, 0
endin

; Quills and bones.

; Two ranks of strings an octave apart, damped when the key is let go.
instr harpsichord
  iHz    = cpsmidinn(p5)
  p3     *= 0.88
  aEnv   Held 0.001, 0.05
  kCut   transeg 8000, 0.7, -3, 2800
  aRanks = vco2:a(0.8, iHz, giPulse, 0.11) + vco2:a(0.35, iHz * 2 * cent(3), giPulse, 0.16)
  aQuill = butbp:a(White(), 3200, 2500) * expon:a(0.8, 0.012, 0.02)
  ; Smears each pulse in time, as a soundboard does, which lowers the peaks.
  aBoard alpass alpass:a(atone:a(aRanks, 450), 0.012, 0.0011), 0.025, 0.0023
  aOut   = butlp:a(aBoard, kCut) + aQuill
  Place tanh(aOut * expon:a(1.1, 0.6, 0.4)) * aEnv * p4, limit(0.5 + (p5 - 68) / 70, 0.3, 0.7), 0.2, 0
endin

instr pizzicato
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.005, 0.55, -2.5
  kCut transeg iHz * 12, 0.12, -4, iHz * 3.5
  aTop butlp buthp:a(vco2:a(1, iHz, giSaw), iHz * 1.6), kCut
  Place (aTop * 1.2 + poscil:a(0.75, iHz)) * aEnv * p4, 0.5, 0.1, 0
endin

instr bassoon
  iHz  = cpsmidinn(p5)
  p3   *= 0.9
  aEnv Held 0.03, 0.07
  aRaw vco2 1, iHz * Vibrato(0.005), giPulse, 0.28
  aOut = butbp:a(aRaw, 480, 350) + butbp:a(aRaw, 1150, 400) * 0.7 + butlp:a(aRaw, 350) * 0.35
  Place aOut * aEnv * p4, 0.42, 0.22, 0
endin

instr xylophone
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.001, 0.2, -5
  aBar = poscil:a(1, iHz) + poscil:a(aEnv * 0.6, iHz * 3) + butbp:a(White(), 2400, 2000) * expon:a(1.2, 0.01, 0.02)
  Place aBar * aEnv * p4, 0.62, 0.2, 0
endin

; A hollow click, at a different pitch every time.
instr bones
  iHz    random 850, 1500
  aEnv   Struck 0.0005, 0.05, -7
  aClick = poscil:a(0.7, iHz) + poscil:a(0.4, iHz * 2.3) + butbp:a(White(), iHz * 2, iHz) * 2
  Place aClick * aEnv * p4, random:i(0.25, 0.75), 0.18, 0
endin

; Still water.

; A bowed saw: nearly a sine, sliding into a wide vibrato.
instr wail
  iHz  = cpsmidinn(p5)
  aEnv Held 0.07, 0.2
  kHz  = iHz * Vibrato(0.014) * transeg:k(0.95, 0.14, -4, 1)
  aOut = poscil:a(0.8, kHz) + poscil:a(0.22, kHz * 2) + poscil:a(0.1, kHz * 3)
  Place aOut * aEnv * p4, 0.5, 0.3, 0.15
endin

; An electric piano whose pitch wavers, all its notes together.
instr tine
  iHz   = cpsmidinn(p5)
  aEnv  Struck 0.004, 0.6 + p3, -4
  kHz   = iHz * (1 + oscili:k(0.006, 0.875, -1, frac(p2 * 0.875)))
  aBend poscil expon:a(iHz * 2.6, 0.5, iHz * 0.7), kHz
  aOut  = poscil:a(1, kHz + aBend) + poscil:a(expon:a(0.16, 0.08, 0.01), iHz * 7)
  Place butlp:a(buthp:a(aOut, 110), 5000) * aEnv * p4, 0.5 + 0.25 * sin(p2 * 1.83), 0.3, 0.15
endin

; A clay pot, whose note rises as the hand leaves its mouth.
instr udu
  aEnv Struck 0.004, 0.36, -4
  aHz  transeg 68, 0.25, -1.5, 125
  aTap = butbp:a(White(), 900, 900) * expon:a(1.2, 0.02, 0.02)
  Place (poscil:a(1, aHz) + poscil:a(aEnv * 0.3, aHz * 2.1) + aTap) * aEnv * p4, 0.5, 0.15, 0
endin

instr bubble
  iHz  random 350, 900
  aEnv Struck 0.003, 0.06, -2
  Place poscil:a(aEnv * p4, expon:a(iHz, 0.06, iHz * 2)), random:i(0.2, 0.8), 0.35, 0.2
endin

; Dead stars.

; A sequencer's voice, whose resonance sweeps over eight seconds.
instr pulsar
  iHz  = cpsmidinn(p5)
  aEnv Struck 0.002, 0.17, -3
  kCut transeg 2800 - 1300 * cos(p2 * $M_PI / 4), 0.12, -3, 600
  aOut zdf_2pole Osc(iHz, giSaw) + Osc(iHz / 2, giSquare) * 0.35, kCut, 3.5
  Place aOut * aEnv * (1 - gaDuck * 0.4) * p4, 0.5 + 0.25 * sin(p2 * 7.85), 0.15, 0.25
endin

; A wide melody voice: detuned saws in octaves.
instr corona
  iHz    = cpsmidinn(p5)
  p3     *= 0.96
  aEnv   Held 0.025, 0.2
  kHz    = iHz * Vibrato(0.005)
  kCut   transeg 1500, 0.12, -2, 4800, 0.8, -2, 3000
  aCore  = Osc(kHz, giSaw) + Osc(kHz / 2, giSaw) * 0.5
  aLeft  = aCore + Osc(kHz * cent(-13), giSaw) * 0.5 + Osc(kHz * cent(6), giSaw) * 0.4
  aRight = aCore + Osc(kHz * cent(12), giSaw) * 0.5 + Osc(kHz * cent(-7), giSaw) * 0.4
  aEnv   *= p4 * 0.7
  Send butlp:a(aLeft, kCut) * aEnv, butlp:a(aRight, kCut) * aEnv, 0.4, 0.15
endin

; A gong, which brightens after it is struck.
instr gong
  aEnv  Struck 0.004, 3.5, -4
  aOpen transeg 150, 0.35, -2, 700, 3.15, -3, 60
  aBend = poscil:a(aOpen, 116.3) + poscil:a(aOpen * 1.3, 271)
  Send poscil:a(aEnv * p4, 164.8 + aBend), poscil:a(aEnv * p4, 165.6 + aBend), 0.5, 0
endin
