name: gridjudge
description: Judges your solutions, times them side by side, and fails if one has become slower.

inputs:
  problem:
    description: A problem's folder, or the name of a built-in problem.
    required: true
  solutions:
    description: The files, with spaces between them, or on several lines of one each. Patterns such as src/*.cpp work.
    required: true
  base:
    description: The commit to compare each file with. If it is empty, there is no gate.
    default: ${{ github.event.pull_request.base.sha || github.event.before }}
  max-slowdown:
    description: The percentage by which a file may be slower than at that commit.
    default: "10"
  bench-options:
    description: More words for gridjudge bench, such as --size 100000 --measure instructions.
    default: ""
  judge-options:
    description: More words for gridjudge judge.
    default: ""
  working-directory:
    description: The folder that the paths start from.
    default: .

outputs:
  results:
    description: A folder with each result as JSON, HTML and JUnit XML.
    value: ${{ steps.prepare.outputs.results }}

runs:
  using: composite
  steps:
    - name: Install what is missing
      id: prepare
      shell: bash
      env:
        OPTIONS: ${{ inputs.bench-options }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" prepare'
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.prepare.outputs.prefix }}
        key: ${{ steps.prepare.outputs.key }}
    - name: Build gridjudge
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" build'
    # At once, since a cache that is saved at the end of a job is lost whenever the gate trips.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.prepare.outputs.prefix }}
        key: ${{ steps.prepare.outputs.key }}
    - name: Judge
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PROBLEM: ${{ inputs.problem }}
        SOLUTIONS: ${{ inputs.solutions }}
        OPTIONS: ${{ inputs.judge-options }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" judge'
    - name: Time and gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PROBLEM: ${{ inputs.problem }}
        SOLUTIONS: ${{ inputs.solutions }}
        OPTIONS: ${{ inputs.bench-options }}
        BASE: ${{ inputs.base }}
        MAX_SLOWDOWN: ${{ inputs.max-slowdown }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" bench'
