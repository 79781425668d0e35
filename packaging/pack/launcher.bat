@echo off
rem Finds a Python that this pack has libraries for, and has it install and start Swedish Curtains.
setlocal
set "installer=%~dp0files\install.py"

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
rem One line, because the rest of this file is gone once the stick is passed on.
%python% -I "%installer%" %* && exit /b 0 || (pause & exit /b 2)
