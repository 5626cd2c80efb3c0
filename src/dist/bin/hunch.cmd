@echo off
rem Starts Hunch. Jumps stand in for blocks, which a bracket in a path such as "Program Files (x86)" would end.
setlocal DisableDelayedExpansion
set "HUNCH_ROOT=%~dp0.."

set "HUNCH_JAVA=%HUNCH_ROOT%\runtime\bin\java.exe"
if exist "%HUNCH_JAVA%" goto run

if not defined JAVA_HOME goto search
set "HUNCH_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%HUNCH_JAVA%" goto run
>&2 echo hunch: JAVA_HOME has no bin\java.exe. Correct it or unset it.
goto install

:search
set "HUNCH_JAVA="
for %%J in (java.exe) do set "HUNCH_JAVA=%%~$PATH:J"
if defined HUNCH_JAVA goto run
>&2 echo hunch: Java was not found.
goto install

:install
>&2 echo Install Java 17 or later, for example from https://adoptium.net.
exit /b 1

:run
"%HUNCH_JAVA%" %HUNCH_JAVA_OPTS% -jar "%HUNCH_ROOT%\lib\hunch.jar" %*
exit /b %ERRORLEVEL%
