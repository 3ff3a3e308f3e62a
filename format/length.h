#ifndef ICOUNT_FORMAT_LENGTH_H
#define ICOUNT_FORMAT_LENGTH_H

#define LENGTH(array) (sizeof(array) / sizeof *(array))

#endif
