@echo off
rem No bracketed blocks, and every path in quotes: a folder may be named "Aula (1)".
rem No accents either: cmd reads this in whichever code page the computer has.
setlocal DisableDelayedExpansion
title Lemontable
if not exist "%~dp0program\python.exe" goto not_unzipped
"%~dp0program\python.exe" -m lemontable.cli.launcher --take-home "%~dp0lemontable.html"
if %errorlevel% equ 0 exit /b 0
pause
exit /b 1

:not_unzipped
echo.
echo Primeiro extraia tudo: abra lemontable-windows.zip, escolha "Extrair Tudo"
echo e depois abra o Lemontable na pasta nova.
echo.
echo Primero extrae todo: haz clic derecho en lemontable-windows.zip,
echo elige "Extraer todo" y abre Lemontable en la carpeta nueva.
echo.
echo Unzip it all first: right-click lemontable-windows.zip,
echo choose "Extract All", and open Lemontable in the new folder.
echo.
pause
exit /b 1
