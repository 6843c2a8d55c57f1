<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{{ identifier }}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
    <lom xmlns="http://www.imsglobal.org/xsd/imsmd_rootv1p2p1">
      <general><language>{{ words.code }}</language></general>
    </lom>
  </metadata>
  <organizations default="{{ identifier }}-organization">
    <organization identifier="{{ identifier }}-organization">
      <title>{{ title }}</title>
      <item identifier="{{ identifier }}-item" identifierref="{{ identifier }}-page" isvisible="true">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="{{ identifier }}-page" type="webcontent" adlcp:scormtype="sco" href="{{ page }}">
      {%- for name in files %}
      <file href="{{ name }}"/>
      {%- endfor %}
    </resource>
  </resources>
</manifest>
