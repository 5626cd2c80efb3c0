<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs what Maven has compiled. The pom calls these targets, and gives them its properties and class paths. -->
<project name="distribution">
  <property name="source" location="${basedir}/src/dist"/>
  <property name="target" location="${project.build.directory}"/>
  <property name="work" location="${target}/dist"/>
  <property name="top" value="hunch-${project.version}"/>
  <property name="stage" location="${work}/${top}"/>
  <property name="time" value="${project.build.outputTimestamp}"/>

  <!-- Ant cannot read a file's mode, so the programs are named. -->
  <patternset id="programs" includes="bin/hunch runtime/bin/* runtime/lib/jspawnhelper runtime/lib/jexec"/>

  <macrodef name="tarball">
    <attribute name="from"/>
    <attribute name="to"/>
    <sequential>
      <touch datetime="${time}" pattern="yyyy-MM-dd'T'HH:mm:ssX">
        <fileset dir="@{from}"/>
      </touch>
      <delete file="@{to}"/>
      <tar destfile="@{to}" compression="gzip" longfile="posix">
        <tarfileset dir="@{from}" prefix="${top}" filemode="755">
          <patternset refid="programs"/>
        </tarfileset>
        <tarfileset dir="@{from}" prefix="${top}">
          <type type="file"/>
          <patternset>
            <invert refid="programs"/>
          </patternset>
        </tarfileset>
      </tar>
    </sequential>
  </macrodef>

  <macrodef name="library-notices">
    <attribute name="jar"/>
    <attribute name="name"/>
    <sequential>
      <unzip src="@{jar}" dest="${notices}/licenses/@{name}">
        <patternset includes="META-INF/NOTICE* META-INF/*-LICENSE"/>
        <flattenmapper/>
      </unzip>
    </sequential>
  </macrodef>

  <!-- Puts the notices among the classes, so that every jar of Hunch carries them. -->
  <target name="notices">
    <property name="notices" location="${project.build.outputDirectory}/META-INF/hunch"/>
    <copy todir="${notices}">
      <fileset file="${basedir}/LICENSE"/>
      <fileset dir="${source}" includes="THIRD-PARTY.txt licenses/*"/>
    </copy>
    <library-notices jar="${com.fasterxml.jackson.core:jackson-core:jar}" name="jackson-core"/>
    <library-notices jar="${com.fasterxml.jackson.core:jackson-databind:jar}" name="jackson-databind"/>
    <library-notices jar="${com.fasterxml.jackson.core:jackson-annotations:jar}" name="jackson-annotations"/>
    <library-notices jar="${commons-io:commons-io:jar}" name="commons-io"/>
  </target>

  <target name="tools">
    <delete dir="${work}"/>
    <mkdir dir="${work}/classes"/>
    <presetdef name="compile">
      <javac srcdir="${source}/java" destdir="${work}/classes" classpathref="maven.compile.classpath" sourcepath=""
             encoding="UTF-8" debug="true" includeantruntime="false" createMissingPackageInfoClass="false">
        <compilerarg line="${tool.lint} -proc:none"/>
      </javac>
    </presetdef>
    <!-- This class tells an old Java that it is too old. Later JDKs may no longer compile for Java 8. -->
    <condition property="oldest.java" value="${maven.compiler.release}" else="8">
      <javaversion atleast="26"/>
    </condition>
    <compile release="${oldest.java}" includes="hunch/start/**"/>
    <compile release="${maven.compiler.release}" excludes="hunch/start/**"/>
  </target>

  <target name="jars" depends="tools">
    <copy todir="${stage}/lib" flatten="true">
      <restrict>
        <path refid="maven.runtime.classpath"/>
        <type type="file" xmlns="antlib:org.apache.tools.ant.types.resources.selectors"/>
        <name name="*.jar"/>
      </restrict>
    </copy>
    <pathconvert property="libraries" pathsep=" ">
      <sort>
        <fileset dir="${stage}/lib"/>
      </sort>
      <flattenmapper/>
    </pathconvert>
    <!-- Stored, not deflated: the archive is compressed anyway, and start-up has less to do. -->
    <presetdef name="program">
      <jar compress="false" modificationtime="${time}">
        <manifest>
          <attribute name="Class-Path" value="${libraries}"/>
          <attribute name="Implementation-Version" value="${project.version}"/>
          <attribute name="Enable-Native-Access" value="ALL-UNNAMED"/>
        </manifest>
      </jar>
    </presetdef>
    <program destfile="${stage}/lib/hunch.jar" basedir="${project.build.outputDirectory}">
      <fileset dir="${work}/classes" includes="hunch/start/**"/>
      <manifest>
        <attribute name="Main-Class" value="hunch.start.Start"/>
      </manifest>
    </program>
    <!-- The all-in-one jar, which Maven has just made, starts through the same class. -->
    <jar destfile="${target}/hunch.jar" update="true" basedir="${work}/classes" includes="hunch/start/**"
         modificationtime="${time}">
      <manifest>
        <attribute name="Main-Class" value="hunch.start.Start"/>
      </manifest>
    </jar>
    <program destfile="${stage}/lib/hunch-primer.jar" basedir="${work}/classes" includes="hunch/primer/**">
      <manifest>
        <attribute name="Main-Class" value="hunch.primer.Primer"/>
      </manifest>
    </program>
  </target>

  <target name="archives" depends="jars">
    <checksum totalproperty="checksum" todir="${work}/checksums">
      <fileset dir="${stage}/lib" includes="*.jar"/>
    </checksum>
    <copy todir="${stage}/bin" encoding="UTF-8">
      <fileset dir="${source}/bin"/>
      <filterset>
        <filter token="BUILD" value="${checksum}"/>
      </filterset>
    </copy>
    <fixcrlf file="${stage}/bin/hunch.cmd" eol="crlf"/>
    <copy todir="${stage}">
      <fileset dir="${project.build.outputDirectory}/META-INF/hunch"/>
    </copy>
    <java classname="hunch.cli.Reference" classpath="${work}/classes" classpathref="maven.runtime.classpath"
          fork="true" jvm="${java.home}/bin/java" failonerror="true">
      <arg file="${source}/hunch.6"/>
      <arg file="${stage}/share"/>
    </java>
    <tarball from="${stage}" to="${target}/${top}.tar.gz"/>
    <delete file="${target}/${top}.zip"/>
    <zip destfile="${target}/${top}.zip" modificationtime="${time}">
      <zipfileset dir="${stage}" prefix="${top}" includes="bin/hunch" filemode="755"/>
      <zipfileset dir="${stage}" prefix="${top}" excludes="bin/hunch"/>
    </zip>
  </target>

  <target name="runtime">
    <property name="bundle" location="${work}/bundle"/>
    <delete dir="${bundle}"/>
    <copy todir="${bundle}">
      <fileset dir="${stage}"/>
    </copy>
    <!-- Lanterna's colours are java.awt.Color inside, and databind looks for java.sql's dates.
         JLine logs, and finds sun.misc.Signal by reflection, unseen by jdeps. -->
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.base,java.desktop,java.logging,java.sql,jdk.unsupported"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <!-- Of java.desktop's native code, only libawt is ever loaded. -->
      <arg value="--exclude-files=regex:/java.desktop/lib/lib(?!awt(_headless)?\.).*\.so"/>
      <arg value="--output"/>
      <arg file="${bundle}/runtime"/>
    </exec>
    <!-- The launcher's class archive is laid over this one. Only later versions of jlink can make it themselves. -->
    <exec executable="${bundle}/runtime/bin/java" failonerror="true" outputproperty="dumped">
      <arg value="-Xshare:dump"/>
    </exec>
    <!-- The JDK makes its licences and its class archive read-only, and only root could give those a date. -->
    <chmod perm="u+w">
      <fileset dir="${bundle}/runtime"/>
    </chmod>
    <attrib readonly="false">
      <fileset dir="${bundle}/runtime"/>
    </attrib>
    <!-- Every file gets the same date, so the launcher needs this to notice a new runtime. -->
    <checksum file="${bundle}/runtime/lib/modules" property="runtime.checksum"/>
    <replace file="${bundle}/bin/hunch" token="build=" value="build=${runtime.checksum}"/>
  </target>

  <target name="bundle" depends="runtime">
    <condition property="system" value="macos">
      <os family="mac"/>
    </condition>
    <condition property="system" value="windows" else="linux">
      <os family="windows"/>
    </condition>
    <property name="platform" value="${system}-${os.arch}"/>
    <mkdir dir="${target}/bundle"/>
    <tarball from="${bundle}" to="${target}/bundle/${top}-${platform}.tar.gz"/>
    <available property="debian" file="/usr/bin/dpkg-deb"/>
    <antcall target="deb"/>
  </target>

  <target name="deb" if="debian">
    <exec executable="sh" failonerror="true">
      <arg file="${source}/make-deb.sh"/>
      <arg file="${target}/bundle/${top}-${platform}.tar.gz"/>
      <arg value="${project.version}"/>
      <arg file="${work}/deb"/>
      <arg value="${time}"/>
    </exec>
  </target>
</project>
