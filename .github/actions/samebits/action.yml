name: samebits
description: Checks that float simulations give the golden bits on this runner, or on a matrix of targets

inputs:
  archive:
    description: >-
      The path or URL of a release archive for this runner. Nothing is then built, and later steps
      find the command and the libraries
  suites:
    description: Suites to run, split at white space. Empty for all
  tier:
    description: quick, standard, long or exhaustive
  backend:
    description: hardware, soft, primitive, libm or std
  vectors:
    description: A folder of vectors to use instead of the embedded ones
  partition:
    description: I/N, to run one share of the work. Not for a matrix
  label:
    description: This runner's name in a merged report. Not for a matrix
  targets:
    description: Targets of a matrix, split at white space
  rustflags:
    description: Flag sets of a matrix, one a line. The line `none` is the empty set
  compilers:
    description: C and C++ compilers of a matrix of programs, split at white space
  cflags:
    description: Flag sets of a matrix of programs, one a line. The line `none` is the empty set
  config:
    description: The samebits.toml of a matrix
  profile:
    description: A profile in that file
  driver:
    description: local, which installs linkers and emulators with apt-get, or cross
    default: local
  report:
    description: Where to write the JSON report, for `samebits merge`
    default: samebits-report.json
  working-directory:
    description: Where to run. A samebits.toml at or above it names your package or programs
    default: .

runs:
  using: composite
  steps:
    # Inputs reach the script as variables, so that no shell ever reads them as code.
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: '"$GITHUB_ACTION_PATH/../../../scripts/github-action"'
      env:
        INPUT_ARCHIVE: ${{ inputs.archive }}
        INPUT_SUITES: ${{ inputs.suites }}
        INPUT_TIER: ${{ inputs.tier }}
        INPUT_BACKEND: ${{ inputs.backend }}
        INPUT_VECTORS: ${{ inputs.vectors }}
        INPUT_PARTITION: ${{ inputs.partition }}
        INPUT_LABEL: ${{ inputs.label }}
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_RUSTFLAGS: ${{ inputs.rustflags }}
        INPUT_COMPILERS: ${{ inputs.compilers }}
        INPUT_CFLAGS: ${{ inputs.cflags }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_DRIVER: ${{ inputs.driver }}
        INPUT_REPORT: ${{ inputs.report }}
