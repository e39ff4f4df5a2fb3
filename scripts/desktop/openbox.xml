<?xml version="1.0" encoding="UTF-8"?>
<!-- No frames, so a window's place on the screen is that of its content, and
     one binding, so every other key and click reaches the program. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <keyboard>
    <!-- A display's first synthetic key changes the keyboard map. Openbox would let
         go of its binding to take it again, and miss an F4 that came meanwhile. -->
    <rebindOnMappingNotify>no</rebindOnMappingNotify>
    <keybind key="A-F4"><action name="Close"/></keybind>
  </keyboard>
  <!-- Without this, Openbox holds every click back to raise the window, and on a
       busy machine lets it go where the pointer has moved to since. -->
  <mouse/>
  <applications>
    <application class="*">
      <decor>no</decor>
      <focus>yes</focus>
      <position force="yes"><x>0</x><y>0</y></position>
    </application>
  </applications>
</openbox_config>
