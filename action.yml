# All logic is in packaging/action/run. Values reach it through the environment, never as shell text.
name: Shadery
description: Check a Unity URP project's shaders, and show what a change does to its pictures, without Unity

inputs:
  path:
    description: The Unity project, or a folder in it, relative to the workspace
    default: .
  strict:
    description: Whether warnings fail the job too (true or false)
    default: "false"
  platforms:
    description: The platforms to check for, parted by commas or spaces; by default the project's
    default: ""
  base:
    description: The branch, tag or commit to compare with, or none; by default the event's
    default: ""
  artifact:
    description: The name of the artifact that holds the report; empty to upload nothing
    default: shadery-report
  program:
    description: An installed shadery to use, so that nothing is built or cached
    default: ""

outputs:
  base:
    description: The commit that was compared with; empty if there was no comparison
    value: ${{ steps.review.outputs.base }}
  changed:
    description: How many shaders, materials, prefabs and scenes are not the same
    value: ${{ steps.review.outputs.changed }}
  broken:
    description: How many of those are broken
    value: ${{ steps.review.outputs.broken }}
  summary:
    description: The path of summary.md
    value: ${{ steps.review.outputs.summary }}
  report:
    description: The path of report.html
    value: ${{ steps.review.outputs.report }}
  report-url:
    description: Where the artifact can be downloaded
    value: ${{ steps.upload.outputs.artifact-url }}
  program:
    description: The path of shadery, for later steps
    value: ${{ steps.locate.outputs.program }}

runs:
  using: composite
  steps:
    - id: locate
      name: Locate Shadery
      shell: bash
      env:
        SHADERY_PROGRAM: ${{ inputs.program }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/run" locate'

    - id: cache
      name: Take Shadery from the cache
      if: steps.locate.outputs.key != ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.locate.outputs.prefix }}
        key: ${{ steps.locate.outputs.key }}

    - name: Build Shadery
      if: steps.locate.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action/run" install'

    # Here and not at the job's end, where a failed check would lose the build.
    - name: Put Shadery in the cache
      if: steps.locate.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.locate.outputs.prefix }}
        key: ${{ steps.locate.outputs.key }}

    - id: review
      name: Check and compare
      shell: bash
      env:
        SHADERY_PROGRAM: ${{ steps.locate.outputs.program }}
        SHADERY_PATH: ${{ inputs.path }}
        SHADERY_STRICT: ${{ inputs.strict }}
        SHADERY_PLATFORMS: ${{ inputs.platforms }}
        SHADERY_BASE: ${{ inputs.base }}
        EVENT_PULL_BASE: ${{ github.event.pull_request.base.sha }}
        EVENT_PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        EVENT_QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        EVENT_PUSH_BEFORE: ${{ github.event.before }}
        EVENT_PUSH_FIRST: ${{ github.event.commits[0].id }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/run" review'

    - id: upload
      name: Upload the report
      if: inputs.artifact != '' && steps.review.outputs.report != ''
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.review.outputs.results }}/report

    - name: Conclude
      if: ${{ !cancelled() && steps.review.outcome == 'success' }}
      shell: bash
      env:
        SHADERY_RESULTS: ${{ steps.review.outputs.results }}
        SHADERY_REPORT_URL: ${{ steps.upload.outputs.artifact-url }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/run" conclude'
