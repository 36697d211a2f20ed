// The entry of each of the pool's workers. Like worker.ts, it must hold no code that another chunk could import.
import('../hosting/pool-member.ts').then(({ servePool }) => servePool()).catch(reportError);
