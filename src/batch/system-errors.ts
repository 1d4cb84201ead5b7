import { messageOf, type Problem } from '../puzzle/errors.js';
import { IS_WINDOWS } from './paths.js';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EBUSY: 'it is in use',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file of that name is in the way',
  EFBIG: 'the file would pass the size limit',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a loop of symbolic links',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is a file, not a folder',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
};

/** Node gives such a name with U+FFFD in it, and so cannot find the file again. */
export const NOT_UTF8 = 'its name is not UTF-8; rename it, as with convmv';

export function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'errno' in error;
}

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  if (errorCode(error) === 'ENOENT' && (error as NodeJS.ErrnoException).path?.includes('\ufffd')) return NOT_UTF8;
  return CAUSES[errorCode(error)] ?? messageOf(error);
}

/** Whether another program may have the file open. Windows says that it is busy, or only that permission is denied. */
export function isLocked(error: unknown): boolean {
  const code = errorCode(error);
  return code === 'EBUSY' || (IS_WINDOWS && (code === 'EPERM' || code === 'EACCES'));
}

export const CLOSE_IT = 'if it is open in another program, close it';

/** Why a file cannot be read, and what to do if the cause does not tell. */
export function readFault(error: unknown): string {
  return isLocked(error) ? `${causeOf(error)}; ${CLOSE_IT}` : causeOf(error);
}

export function unlisted(folder: string, error: unknown): Problem {
  return { code: 'cannot-read', values: {}, sentence: `cannot be listed: ${causeOf(error)}`, file: folder };
}
