@echo off
rem Finds a Python that this pack has libraries for, has it install Swedish Curtains, and starts the game.
setlocal
set "installer=%~dp0files\install.py"
set "starter=%USERPROFILE%\.swedish-curtains\Swedish Curtains.bat"
rem Asking for a Python must not download one.
set "PYTHON_MANAGER_AUTOMATIC_INSTALL=false"

for %%v in (@PYTHONS@) do (
    set "python=py -%%v"
    py -%%v -I "%installer%" --suits >nul 2>nul && goto play
)
rem Where there is no Python, Windows has a stand-in of that name, which fails.
for %%p in (python py) do (
    set "python=%%p"
    %%p -c "pass" >nul 2>nul && goto play
)
echo This laptop has no Python. Ask your host for the bundle, which needs none.
pause
exit /b 2

:play
%python% -I "%installer%" --install || (pause & exit /b 2)
rem Python cannot do this: what the Store's Python writes to AppData goes to a copy that only it sees.
copy /y "%starter%" "%APPDATA%\Microsoft\Windows\Start Menu\Programs" >nul || echo To play again, open "%starter%"
rem Without "call", cmd never comes back to this file, which is gone once the stick is passed on.
"%starter%" %*
