<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warpscope-tour">
    <comment>Warpscope tour or view</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tour.toml" weight="60"/>
    <glob pattern="*-view.toml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-kalles-fraktaler">
    <comment>Kalles Fraktaler location</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.kfr"/>
  </mime-type>
  <mime-type type="application/x-fraktaler3">
    <comment>Fraktaler 3 location</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.f3.toml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-numpy-array">
    <comment>NumPy array</comment>
    <glob pattern="*.npy"/>
    <magic><match type="string" offset="1" value="NUMPY"/></magic>
  </mime-type>
  <mime-type type="application/x-thorlabs-oct">
    <comment>Thorlabs OCT scan</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.oct"/>
  </mime-type>
</mime-info>
