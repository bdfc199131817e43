<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.linkdesk.Linkdesk</id>
  <name>Linkdesk</name>
  <summary>Short links for campaigns</summary>
  <summary xml:lang="de">Kurzlinks für Kampagnen</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Linkdesk makes short links with aliases and end dates, and points out mistakes as you type. It rehearses a
      campaign before the launch, and charts its clicks by the hour for your slides.
    </p>
  </description>
  <launchable type="desktop-id">org.linkdesk.Linkdesk.desktop</launchable>
  <provides>
    <binary>linkdesk</binary>
    <binary>linkdesk-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
