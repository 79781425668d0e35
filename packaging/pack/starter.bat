@echo off
rem Starts the installed Swedish Curtains. The window gets no console, as closing that would end the game.
setlocal
set "scripts=%USERPROFILE%\.swedish-curtains\venv\Scripts"
set "record="
if "%~1"=="" goto window
if "%~2"=="" if exist "%~1" goto record
"%scripts%\curtains.exe" %*
exit /b %errorlevel%

:record
set record="%~f1"
:window
rem It starts in the home folder, so that the stick can be ejected.
start "" /d "%USERPROFILE%" "%scripts%\pythonw.exe" -P -m curtains.windowed %record%
