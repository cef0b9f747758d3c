"use strict";(()=>{addEventListener("install",()=>self.skipWaiting());})();
