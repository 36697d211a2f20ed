// `npm install --global git+…` prepares a temporary clone with a second npm, which inherits --global and links the
// clone into the global folder. The first npm then unpacks through that link and deletes the clone: it reports
// success and leaves no command. An empty folder in the link's place lets it unpack where it should.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';

const {
  npm_config_global_prefix: prefix = '',
  npm_package_name: name = '',
  _PACOTE_NO_PREPARE_: inner,
} = process.env;
const clone = realpathSync('.');
const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);

// The inner npm still needs its link. This script runs again when the outer one packs the clone.
if (!inner && basename(clone).startsWith('git-clone') && existsSync(link) && realpathSync(link) === clone) {
  unlinkSync(link);
  mkdirSync(link);
}
