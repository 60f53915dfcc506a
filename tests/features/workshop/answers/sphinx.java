// right
class Sphinx { boolean opens(String s) { return "moon".equalsIgnoreCase(s.trim()); } }

// right
class Sphinx { boolean opens(String s) { if (s.toUpperCase().trim().compareTo("MOON") == 0) return true; else return false; } }

// probe
for (String s : new String[] {"", " ", "m", "Moon", "mOOn  ", "  moon", "mo on", "noon", "moonmoon", "key", "s"})
System.out.println(new Sphinx().opens(s));
