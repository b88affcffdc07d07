import "swagger-ui-dist/swagger-ui.css";
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";

const url = new URL("api/schema/openapi.json", document.baseURI).href;
SwaggerUI({ dom_id: "#app", url, validatorUrl: null });
