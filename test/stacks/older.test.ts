// Apps of the older stacks, with each framework as it comes from npm.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';
import { callsOf } from '../calls/format.ts';
import { callsByScreen } from '../routes/lines.ts';
import { screenLines } from '../screens/lines.ts';
import { specOf } from '../support/analyse.ts';
import { esbuild } from '../support/bundlers.ts';

/** A page with plain scripts: these files of packages, and then the app. */
function pageWith(libraries: string[], app: string, markup = '', more = {}) {
  const scripts = libraries.map((path) => [
    `lib/${path.split('/').at(-1)}`,
    readFileSync(join(ROOT, 'node_modules', path), 'utf8'),
  ]);
  const files = { ...Object.fromEntries(scripts), 'app.js': app };
  const tags = Object.keys(files).map((path) => `<script src="${path}"></script>`);
  return specOf({ 'index.html': `<title>Yard</title>${markup}${tags.join('')}`, ...files, ...more });
}

const rulesOf = (spec) =>
  spec.points.validation.findings
    .map(({ field, rule, value }) => `${field} ${rule} ${value ?? ''}`.replace(/ (true)?$/, ''))
    .sort();
const entitiesOf = (spec) =>
  spec.points.entities.findings.map(({ name, fields }) => `${name}: ${fields.map((field) => field.name).join(' ')}`);

test('AngularJS with ngRoute, $resource and templates in files', async () => {
  const spec = await pageWith(
    [
      'angular/angular.min.js',
      'angular-route/angular-route.min.js',
      'angular-resource/angular-resource.min.js',
      'angular-messages/angular-messages.min.js',
    ],
    `angular.module("yard", ["ngRoute", "ngResource", "ngMessages"]).constant("API", "/api")
      .config(["$routeProvider", function (r) { r.when("/boats", { templateUrl: "boats.html", controller: "Boats" })
        .when("/boats/new", { templateUrl: "new.html", controller: "NewBoat" }); }])
      .factory("Boat", ["$resource", "API", function (r, a) { return r(a + "/boats/:id", { id: "@id" }); }])
      .controller("Boats", ["$scope", "Boat", function (s, B) { s.boats = B.query(); }])
      .controller("NewBoat", ["$scope", "$http", function (s, h) { s.save = function () { h.post("/api/launches", { name: s.name }); }; }])
      .run(["$templateCache", function (c) { c.put("/views/help.html", "<p>Help</p>"); }]);`,
    '<div ng-app="yard" ng-view></div>',
    {
      'boats.html': '<h1>Boats</h1><p ng-repeat="boat in boats">{{boat.id}} {{boat.hull}} {{boat.skipper}}</p>',
      'new.html':
        '<form name="f" ng-submit="save()"><label>Name <input name="name" ng-model="name" required ng-minlength="3"></label><button>Launch</button></form>',
    },
  );
  expect(callsByScreen(spec)).toEqual({ '/boats': ['GET /api/boats'], '/boats/new': ['POST /api/launches'] });
  expect(callsOf(spec)).toEqual(['GET /api/boats', 'POST /api/launches']);
  expect(rulesOf(spec)).toEqual(['name minLength 3', 'name required']);
  expect(entitiesOf(spec)).toEqual(['Boat: hull id skipper']);
  expect(screenLines(spec, '/boats/new').join()).toContain('button "Launch" POST /api/launches');
});

test('AngularJS with UI-Router and translations', async () => {
  const spec = await specOf(
    await esbuild.build(`import angular from "angular"; import "@uirouter/angularjs"; import "angular-translate";
      angular.module("yard", ["ui.router", "pascalprecht.translate"])
        .config(["$stateProvider", "$translateProvider", (states, words) => {
          words.translations("en", { CREW_TITLE: "The crew", CREW_EMPTY: "Nobody is aboard" });
          states.state("boat", { url: "/boats/:id", abstract: true, template: "<ui-view></ui-view>" })
            .state("boat.crew", { url: "/crew", component: "crewList" }); }])
        .component("crewList", { template: '<h2 translate="CREW_TITLE"></h2>',
          controller: ["$http", function (http) { http.get("/api/crew").then((reply) => { this.crew = reply.data; }); }] });`),
  );
  expect(callsByScreen(spec)).toEqual({ '/boats/:id/crew': ['GET /api/crew'] });
  expect(screenLines(spec, '/boats/:id/crew')).toEqual(['heading "The crew"']);
});

test('Backbone in a global namespace, with an Underscore template', async () => {
  const spec = await pageWith(
    ['jquery/dist/jquery.min.js', 'underscore/underscore-umd-min.js', 'backbone/backbone-min.js'],
    `var Yard = {};
    Yard.Boat = Backbone.Model.extend({ urlRoot: "/api/boats", defaults: { name: "", hull: "wood", berth: 0 },
      validate: function (attrs) { if (!attrs.name) return "A boat needs a name"; } });
    Yard.Boats = Backbone.Collection.extend({ model: Yard.Boat, url: "/api/boats" });
    Yard.List = Backbone.View.extend({ template: _.template($("#list").html()), events: { "click .add": "add" },
      initialize: function () { this.collection = new Yard.Boats(); this.collection.fetch(); },
      add: function () { new Yard.Boat({ name: this.$("input").val() }).save(); },
      render: function () { this.$el.html(this.template({ boats: this.collection.toJSON() })); return this; } });
    Yard.Router = Backbone.Router.extend({ routes: { boats: "list", "boats/:id": "show" },
      list: function () { new Yard.List().render(); }, show: function (id) { new Yard.Boat({ id: id }).fetch(); } });
    new Yard.Router(); Backbone.history.start();`,
    '<script type="text/template" id="list"><h1>Our boats</h1><% _.each(boats, function (boat) { %><p><%= boat.name %></p><% }) %><button class="add">Add</button></script>',
  );
  expect(callsByScreen(spec)).toEqual({
    '/boats': ['GET /api/boats', 'POST /api/boats'],
    '/boats/:id': ['GET /api/boats/{}'],
  });
  expect(spec.points.routes.routing.mode).toBe('hash');
  expect(rulesOf(spec)).toEqual(['name required']);
  expect(entitiesOf(spec)).toEqual([expect.stringMatching(/^Boat: berth hull (id )?name$/)]);
  expect(screenLines(spec, '/boats')).toEqual(['heading "Our boats"', 'button "Add" POST /api/boats']);
});

test('jQuery, with routing by hand and checks on inputs', async () => {
  const spec = await pageWith(
    ['jquery/dist/jquery.min.js'],
    `(function (q) {
      function showTides() { q.getJSON("/api/tides", function (tides) { q.each(tides, function (i, tide) { q("#out").append(tide.id + tide.height + tide.port); }); }); }
      function showJoin() { q("#join").on("submit", function () { var nick = q("#nick").val();
        if (nick.length < 3) { alert("That name is too short"); return; } q.post("/api/members", { nick: nick }); }); }
      q(window).on("hashchange", function () { switch (location.hash) { case "#/tides": showTides(); break; case "#/join": showJoin(); } });
    })(jQuery);`,
    '<form id="join"><input id="nick"></form>',
  );
  expect(callsByScreen(spec)).toEqual({ '/join': ['POST /api/members'], '/tides': ['GET /api/tides'] });
  expect(entitiesOf(spec)).toEqual(['Tide: height id port']);
  expect(rulesOf(spec)).toEqual(['nick minLength 3']);
});

test('Knockout with crossroads', async () => {
  const spec = await specOf(
    await esbuild.build({
      'index.html': `<title>Yard</title><div data-bind="foreach: ropes"><span data-bind="text: id"></span><b data-bind="text: fibre"></b><i data-bind="text: metres"></i></div>
        <script type="module" src="main.js"></script>`,
      'main.js': `import ko from "knockout"; import crossroads from "crossroads";
        const model = { ropes: ko.observableArray() }; ko.applyBindings(model);
        crossroads.addRoute("/ropes/{store}", (store) => fetch("/api/ropes?store=" + store).then((r) => r.json()).then((all) => model.ropes(all)));`,
    }),
  );
  expect(callsByScreen(spec)).toEqual({ '/ropes/:store': ['GET /api/ropes'] });
  expect(entitiesOf(spec)).toEqual(['Rope: fibre id metres']);
});

test('jQuery: a test that marks an input is a rule, and one that only styles it is not', async () => {
  const spec = await pageWith(
    ['jquery/dist/jquery.min.js'],
    `$("#callsign").on("change", function () { var sign = $("#callsign"); sign.toggleClass("input-error", !/^[A-Z]{4}$/.test(sign.val())); });
    $("#remark").on("change", function () { var remark = $("#remark"); remark.toggleClass("wide", remark.val().length > 20); });
    $("#save").on("click", function () { $.post("/api/boats", { callsign: $("#callsign").val() }); });`,
    '<input id="callsign"><input id="remark"><button id="save">Save</button>',
  );
  expect(rulesOf(spec)).toEqual([expect.stringMatching(/^callsign pattern .*\[A-Z\]\{4\}/)]);
});

test("Backbone: the history's root is the base of the routes", async () => {
  const spec = await pageWith(
    ['jquery/dist/jquery.min.js', 'underscore/underscore-min.js', 'backbone/backbone-min.js'],
    `var Yard = Backbone.Router.extend({ routes: { boats: "list" }, list: function () { $.get("/api/boats"); } });
    new Yard(); window.tree = { root: "/files" }; Backbone.history.start({ pushState: false, root: "/yard" });`,
  );
  expect(spec.points.routes.routing).toMatchObject({ mode: 'hash', base: '/yard' });
});
