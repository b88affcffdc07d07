# Model-translated.

firewall-windows = Windows puede preguntar después si Python puede usar la red. Es Lemontable: marca todas las redes que aparezcan y elige «Permitir». Si pide la contraseña de un administrador, llama a quien cuida esta computadora.
firewall-other = La computadora puede preguntar después si Python puede aceptar conexiones. Es Lemontable: permítelo.
stop = Detener Lemontable
stop-text = Si solo cierras esta página, sigue en marcha.
stop-confirm = Todos se desconectarán. Las partidas y las clases quedan guardadas, y siguen cuando lo abras otra vez.
stopped = Lemontable se ha detenido
stopped-text = Todo está guardado, y puedes cerrar esta página. Para seguir, abre Lemontable otra vez.
take-home = Llevar Lemontable a casa
take-home-text = Un solo archivo, para jugar sin internet en una computadora o un Chromebook. No se abre en teléfonos.
launch-starting = Abriendo Lemontable en tu navegador. La primera vez puede tardar un minuto.
launch-failed =
    Lemontable no pudo iniciarse. { $problem }
    Puede haber más detalles en { $log }
launch-no-browser = Lemontable está en marcha en { $url }, pero no se abrió ningún navegador. Elige un navegador predeterminado en la configuración de la computadora y abre Lemontable otra vez.
