// Debian's WordPress, with a database and a server of its own in a temporary folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { project, run } from "./projects.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns a function that publishes a post as the site's administrator, and gives its address. */
export async function startWordPress(context) {
  const [site, data] = [project("wordpress"), project("database")];
  const [socket, host] = [join(data, "socket"), `127.0.0.1:${await freePort()}`];
  const keepRunning = (program, ...args) => {
    const child = spawn(program, args, { cwd: site, stdio: "ignore" });
    context.after(() => child.kill() && once(child, "exit"));
  };
  const database = ["--no-defaults", `--datadir=${data}`, `--user=${userInfo().username}`];
  run(data, "mariadb-install-db", ...database, "--auth-root-authentication-method=normal");
  keepRunning("/usr/sbin/mariadbd", ...database, `--socket=${socket}`, "--skip-networking");
  for (let waits = 0; waits < 300 && !existsSync(socket); waits++) await sleep(100);
  run(data, "mariadb", "--no-defaults", `--socket=${socket}`, "--user=root", "--execute=CREATE DATABASE blog");

  cpSync("/usr/share/wordpress", site, { recursive: true, dereference: true });
  const settings = {
    DB_NAME: "blog",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_HOST: `localhost:${socket}`,
    WP_HOME: `http://${host}`,
    WP_SITEURL: `http://${host}`,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
  };
  const defined = Object.entries(settings).map(([name, value]) => `define("${name}", ${JSON.stringify(value)});`);
  writeFileSync(
    join(site, "wp-config.php"),
    `<?php ${defined.join("")} $table_prefix = "wp_"; require ABSPATH . "wp-settings.php";`,
  );
  const php = (code) => run(site, "php", "-d", "display_errors=0", "-r", code);
  php(`define("WP_INSTALLING", true); function wp_mail() {} require "wp-load.php"; require "wp-admin/includes/upgrade.php";
    wp_install("Blog", "author", "author@blog.example", false); switch_theme("twentytwentythree");`);
  keepRunning("php", "-d", "display_errors=0", "-S", host);

  return (content) => {
    writeFileSync(join(site, "post.txt"), content);
    const id = php(`require "wp-load.php"; wp_set_current_user(1); kses_init();
      echo wp_insert_post(["post_title" => "Post", "post_status" => "publish", "post_content" => wp_slash(file_get_contents("post.txt"))]);`);
    return `http://${host}/?p=${id}`;
  };
}
