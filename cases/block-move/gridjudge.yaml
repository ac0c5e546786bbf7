puzzle: block-move
groups:
  speed: {efficiency: true}
  large:
    beyond: true
    time_limit: 5
    expect: {naive: TLE}
    cases:
      - name: gate
        family: "gate:10"
        size: 1000
        seed: 1
        sha256: c22bba5eb1c29ce07acc165f896c935eb78565472666885279ab84f68de478ff
        answer: 2003
      - name: maze
        family: "maze:2"
        size: 1000
        seed: 1
        sha256: 724556517322207f181d003f8021d3224eb00bff89bb1e02badf430e84dd7780
        answer: 26115
      - name: no-route
        family: "sealed:20"
        size: 1000
        seed: 1
        sha256: b79297d7a758d092501322526fec4db4ea9ebc9ef29e9b24ab220c42016ca5f6
        answer: -1
      - name: random
        family: "random:25"
        size: 1000
        seed: 1
        sha256: cf10a9191b4917ff6d592fb89556f308b713ce3f6ca2372fc7b5f11befe0a913
        answer: 2006
      - name: serpentine
        family: "serpentine:rows"
        size: 1000
        seed: 1
        sha256: a16cbda0cfb985049f72f16c1c39326442ca354b0afae94c353422485981772a
        answer: 332337
